/* reckon-voice.exe: runs the game in the Python beside it, and keeps an error on screen.
   It uses no C library, so it still works when everything else in the folder is missing. */

#include <windows.h>
#include <tlhelp32.h>

#include "words.h" /* written by build.py, from the catalogue */

#define LONGEST 32768
#define INTERRUPTED 130
#define HIGHEST_PLAIN_STATUS 2 /* up to this, the game has said what was wrong */

static WCHAR python[LONGEST + 32], command[2 * LONGEST + 64], cache[LONGEST];

static void say(const WCHAR *line) {
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    DWORD written;
    if (WriteConsoleW(errors, line, lstrlenW(line), &written, NULL)) return;
    static char bytes[2048];
    int size = WideCharToMultiByte(GetConsoleOutputCP(), 0, line, -1, bytes, sizeof bytes, 0, 0);
    WriteFile(errors, bytes, size - 1, &written, NULL);
}

/* A shell shares its window with us, and Explorer does not. Counting the window's processes
   would not do, since a screen reader may be one of them. */
static BOOL has_own_window(void) {
    static PROCESSENTRY32W entry = {.dwSize = sizeof entry};
    static DWORD sharers[256];
    HANDLE everything = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
    BOOL found = Process32FirstW(everything, &entry);
    while (found && entry.th32ProcessID != GetCurrentProcessId())
        found = Process32NextW(everything, &entry);
    CloseHandle(everything);
    DWORD count = GetConsoleProcessList(sharers, ARRAYSIZE(sharers));
    if (!found || count > ARRAYSIZE(sharers)) return FALSE;
    for (DWORD each = 0; each < count; each++)
        if (sharers[each] == entry.th32ParentProcessID) return FALSE;
    return count > 0;
}

static void wait_for_enter(void) {
    HANDLE keys = GetStdHandle(STD_INPUT_HANDLE);
    DWORD count;
    if (!SetConsoleMode(keys, ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT)) return;
    FlushConsoleInputBuffer(keys);
    say(PRESS_ENTER);
    ReadConsoleW(keys, command, 80, &count, NULL);
}

static const WCHAR *arguments(void) {
    const WCHAR *rest = GetCommandLineW();
    for (BOOL quoted = FALSE; *rest && (quoted || *rest > L' '); rest++) quoted ^= *rest == L'"';
    return rest;
}

static void prepare_command(void) {
    DWORD end = GetModuleFileNameW(NULL, python, LONGEST);
    while (end && python[end - 1] != L'\\') end--;
    lstrcpyW(python + end, L"python\\python.exe");
    lstrcatW(lstrcatW(lstrcpyW(command, L"\""), python), L"\" -P -m reckon_voice");
    lstrcatW(command, arguments());
}

/* Set here and not by Python's flags, so that the game's own child processes inherit it. */
static void prepare_environment(void) {
    SetEnvironmentVariableW(L"PYTHONHOME", NULL);
    SetEnvironmentVariableW(L"PYTHONPATH", NULL);
    SetEnvironmentVariableW(L"PYTHONNOUSERSITE", L"1");
    /* The game's folder may be read-only. */
    ExpandEnvironmentStringsW(L"%LOCALAPPDATA%\\reckon-voice\\Cache", cache, LONGEST);
    if (cache[0] != L'%') SetEnvironmentVariableW(L"PYTHONPYCACHEPREFIX", cache);
}

static BOOL WINAPI leave_to_the_game(DWORD event) {
    if (event == CTRL_CLOSE_EVENT) Sleep(INFINITE); /* Windows ends us once its patience does */
    return TRUE;
}

static DWORD play(void) {
    static STARTUPINFOW startup;
    static JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits;
    PROCESS_INFORMATION game;
    DWORD status;
    GetStartupInfoW(&startup);
    if (!CreateProcessW(python, command, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &game)) {
        say(MISSING);
        return 1;
    }
    /* Whoever ends this program means to end the game. */
    HANDLE job = CreateJobObjectW(NULL, NULL);
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, game.hProcess);
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    CloseHandle(job);
    if (status == STATUS_CONTROL_C_EXIT) return INTERRUPTED;
    if (status > HIGHEST_PLAIN_STATUS && status != INTERRUPTED) say(CRASHED);
    return status;
}

void wWinMainCRTStartup(void) {
    BOOL window_would_close = has_own_window();
    if (window_would_close) SetConsoleTitleW(L"Reckon Voice");
    SetConsoleCtrlHandler(leave_to_the_game, TRUE);
    prepare_command();
    prepare_environment();
    DWORD status = play();
    if (status != 0 && status != INTERRUPTED && window_would_close) wait_for_enter();
    ExitProcess(status);
}
