@echo off
set "report=%USERPROFILE%\reckon-voice-report.txt"
"%~dp0reckon-voice.exe" doctor --report "%report%"
pause
explorer /select,"%report%"
