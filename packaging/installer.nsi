; The installer, for one user and with no administrator. app.spec must have run first.
!ifdef NSIS_WIN32_MAKENSIS
    Unicode true
!else
    Target amd64-unicode ; so that no 32-bit Wine is needed to test it
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 64

!include "..\build\made\definitions.nsh"
!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define NAME "Concrete Desktop"
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define CONSOLE "$INSTDIR\concrete-desktop.exe"
!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\ConcreteDesktop"

Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
OutFile "..\dist\concrete-desktop-${VERSION}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${LISTED}" InstallLocation
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

!define MUI_ICON "..\build\made\app.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_ALWAYSSHOW
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${LISTED}"
!define MUI_LANGDLL_REGISTRY_VALUENAME WizardLanguage
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(LibraryStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_RESERVEFILE_LANGDLL

LangString LibraryStays ${LANG_ENGLISH} "The program will be removed. Your models, surveys and tables stay."
LangString LibraryStays ${LANG_SIMPCHINESE} "将卸载本程序。您的模型、检测项目和数据表会保留。"
LangString CloseIt ${LANG_ENGLISH} "Close ${NAME}, then press Retry."
LangString CloseIt ${LANG_SIMPCHINESE} "请先关闭 ${NAME}，再点击“重试”。"
LangString Model ${LANG_ENGLISH} "${NAME} model"
LangString Model ${LANG_SIMPCHINESE} "${NAME} 模型"
LangString Survey ${LANG_ENGLISH} "${NAME} survey"
LangString Survey ${LANG_SIMPCHINESE} "${NAME} 检测项目"

; A running program cannot be opened for writing.
!macro WaitUntilClosed PATH
    ${DoWhile} ${FileExists} "${PATH}"
        ClearErrors
        FileOpen $0 "${PATH}" a
        FileClose $0
        ${IfNotThen} ${Errors} ${|} ${Break} ${|}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseIt)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Only what an installer put there: the user may have chosen a folder that holds other things.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "${CONSOLE}"
    RMDir /r "$INSTDIR\${CONTENTS}"
    Delete "${PROGRAM}"
    Delete "${CONSOLE}"
!macroend

!macro Associate SUFFIX KIND
    WriteRegStr HKCU "Software\Classes\${SUFFIX}" "" "ConcreteDesktop.${KIND}"
    WriteRegStr HKCU "Software\Classes\ConcreteDesktop.${KIND}" "" "$(${KIND})"
    WriteRegStr HKCU "Software\Classes\ConcreteDesktop.${KIND}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "Software\Classes\ConcreteDesktop.${KIND}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

!macro Dissociate SUFFIX KIND
    DeleteRegKey HKCU "Software\Classes\${SUFFIX}"
    DeleteRegKey HKCU "Software\Classes\ConcreteDesktop.${KIND}"
!macroend

Function .onInit
    !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Function un.onInit
    !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "..\dist\app\*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"
    !insertmacro Associate .cdmodel Model
    !insertmacro Associate .cdsurvey Survey
    WriteRegStr HKCU "${LISTED}" DisplayName "${NAME}"
    WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTED}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${LISTED}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${LISTED}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTED}" NoModify 1
    WriteRegDWORD HKCU "${LISTED}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${LISTED}" EstimatedSize $0
    ${RefreshShellIcons}
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${NAME}.lnk"
    !insertmacro Dissociate .cdmodel Model
    !insertmacro Dissociate .cdsurvey Survey
    DeleteRegKey HKCU "${LISTED}"
    ${RefreshShellIcons}
SectionEnd
