"""Spare room: placeholder pods."""
