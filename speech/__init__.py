"""Speech input and output: audio, VAD, wake word, end-of-turn detection, ASR and TTS."""
