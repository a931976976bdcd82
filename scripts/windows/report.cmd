@echo off
"%~dp0reckon-voice.exe" doctor --report
pause
