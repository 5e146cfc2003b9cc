"""The least that a pygame_gui and numpy program does: the yardstick of the start benchmark."""

import os
import time

# As the game does: the threads that BLAS starts would slow this down.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy  # noqa: F401
import pygame
import pygame_gui

pygame.display.init()
pygame.font.init()
screen = pygame.display.set_mode((1600, 900))
manager = pygame_gui.UIManager(screen.size)
pygame_gui.elements.UIButton(pygame.Rect(700, 420, 200, 60), "Play", manager)
while not pygame.event.get(pygame.QUIT):
    manager.update(0.02)
    screen.fill("#3050a0")
    manager.draw_ui(screen)
    pygame.display.flip()
    time.sleep(0.02)
