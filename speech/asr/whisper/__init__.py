"""Whisper on CTranslate2: speech recognition with no cloud."""
