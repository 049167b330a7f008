; Installs for the current user alone, so it needs no administrator.
; bundle.py defines VERSION, TREE, OUTPUT, KILOBYTES and DELETIONS.
Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Coppice"
!define PATH_KEY "Software\Microsoft\Windows\CurrentVersion\App Paths\coppice.exe"
!define EDITOR "$INSTDIR\bin\coppice-editor.exe"

Name Coppice
OutFile "${OUTPUT}"
BrandingText "Coppice ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Coppice"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation

!define MUI_ICON coppice.ico
!define MUI_UNICON coppice.ico
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Japanese

!macro Words name english german japanese
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_GERMAN} "${german}"
    LangString ${name} ${LANG_JAPANESE} "${japanese}"
!macroend
!insertmacro Words tree "Coppice plant" "Coppice-Pflanze" "Coppice 植物"
!insertmacro Words forest "Coppice forest" "Coppice-Wald" "Coppice 森"
!insertmacro Words props "Coppice rule cache" "Coppice-Regelcache" "Coppice ルールキャッシュ"
!insertmacro Words isRunning "Coppice is running. Save your work, close it, and try again." \
    "Coppice läuft noch. Speichern Sie Ihre Arbeit, schließen Sie es und versuchen Sie es erneut." \
    "Coppice が実行中です。作業を保存して終了してから、再試行してください。"
!insertmacro Words isTooOld "Coppice needs Windows 10, version 1903, or later." \
    "Coppice benötigt Windows 10, Version 1903, oder neuer." "Coppice には Windows 10 バージョン 1903 以降が必要です。"

; An extension that another program opens stays with it, and gets Coppice under "Open with". Visual Studio has .props.
!macro AddType type
    WriteRegStr HKCU "Software\Classes\Coppice.${type}" "" "$(${type})"
    WriteRegStr HKCU "Software\Classes\Coppice.${type}\DefaultIcon" "" "${EDITOR},0"
    WriteRegStr HKCU "Software\Classes\Coppice.${type}\shell\open\command" "" '"${EDITOR}" "%1"'
    WriteRegStr HKCU "Software\Classes\.${type}\OpenWithProgids" "Coppice.${type}" ""
    ReadRegStr $0 HKCR ".${type}" ""
    ${If} $0 == ""
        WriteRegStr HKCU "Software\Classes\.${type}" "" "Coppice.${type}"
    ${EndIf}
!macroend

!macro RemoveType type
    DeleteRegKey HKCU "Software\Classes\Coppice.${type}"
    DeleteRegValue HKCU "Software\Classes\.${type}\OpenWithProgids" "Coppice.${type}"
    ReadRegStr $0 HKCU "Software\Classes\.${type}" ""
    ${If} $0 == "Coppice.${type}"
        DeleteRegValue HKCU "Software\Classes\.${type}" ""
    ${EndIf}
    DeleteRegKey /ifempty HKCU "Software\Classes\.${type}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "Software\Classes\.${type}"
!macroend

!macro ForEachType action
    !insertmacro ${action} tree
    !insertmacro ${action} forest
    !insertmacro ${action} props
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

; A program that runs cannot be opened for writing.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(isRunning)" /SD IDCANCEL IDRETRY`
            Abort
        ${EndIf}
    ${Loop}
!macroend

Function .onInit
    ${IfNot} ${AtLeastBuild} 18362 ; The first that gives a program its arguments in UTF-8.
        MessageBox MB_ICONSTOP "$(isTooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro WaitUntilClosed "${EDITOR}"
    !insertmacro WaitUntilClosed "$INSTDIR\bin\coppice.exe"
    ${If} ${FileExists} "$INSTDIR\uninstall-coppice.exe" ; It knows the files of the version that is there.
        ExecWait '"$INSTDIR\uninstall-coppice.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${TREE}/*"
    WriteUninstaller "$INSTDIR\uninstall-coppice.exe"

    SetOutPath "$DOCUMENTS" ; Where the shortcut starts.
    CreateShortcut "$SMPROGRAMS\Coppice.lnk" "${EDITOR}"
    !insertmacro ForEachType AddType
    WriteRegStr HKCU "${PATH_KEY}" "" "$INSTDIR\bin\coppice.exe"
    WriteRegStr HKCU "${APP_KEY}" DisplayName Coppice
    WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APP_KEY}" DisplayIcon "${EDITOR},0"
    WriteRegStr HKCU "${APP_KEY}" Publisher "The Coppice authors"
    WriteRegStr HKCU "${APP_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${APP_KEY}" UninstallString '"$INSTDIR\uninstall-coppice.exe"'
    WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"$INSTDIR\uninstall-coppice.exe" /S'
    WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1
SectionEnd

; Each file goes by name, so that nothing of the user's goes with the folder.
Section Uninstall
    !insertmacro WaitUntilClosed "${EDITOR}"
    !insertmacro WaitUntilClosed "$INSTDIR\bin\coppice.exe"
    !include "${DELETIONS}"
    Delete "$INSTDIR\uninstall-coppice.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Coppice.lnk"
    !insertmacro ForEachType RemoveType
    DeleteRegKey HKCU "${PATH_KEY}"
    DeleteRegKey HKCU "${APP_KEY}"
SectionEnd
