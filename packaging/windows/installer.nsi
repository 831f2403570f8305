; Installs for the current user, with no administrator. windows.sh defines VERSION, FILES, REMOVE and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh
!include FileFunc.nsh
!include LogicLib.nsh

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Stepscope"
!define PROGRAM "$INSTDIR\stepscope.exe"

Name "Stepscope"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Stepscope"
InstallDirRegKey HKCU "${UNINSTALL}" "InstallLocation"
BrandingText "Stepscope ${VERSION}"

!define MUI_ICON "../../resources/icons/stepscope.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "SimpChinese"

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Stepscope"
VIAddVersionKey "FileDescription" "Stepscope Setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "GPL-3.0-or-later"

LangString OpenIn ${LANG_ENGLISH} "Open in Stepscope"
LangString OpenIn ${LANG_SIMPCHINESE} "用 Stepscope 打开"
LangString ProjectType ${LANG_ENGLISH} "Stepscope project"
LangString ProjectType ${LANG_SIMPCHINESE} "Stepscope 工程"
LangString Running ${LANG_ENGLISH} "Stepscope is running. Close it and try again."
LangString Running ${LANG_SIMPCHINESE} "Stepscope 正在运行。请关闭后重试。"

; A library that is in use cannot be opened for writing. Going on would leave half of the program.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

; The dot keeps the last backslash of a drive, as in "D:\", from escaping the quote.
!macro OfferOnFolders KEY
    WriteRegStr HKCU "${CLASSES}\${KEY}\shell\Stepscope" "" "$(OpenIn)"
    WriteRegStr HKCU "${CLASSES}\${KEY}\shell\Stepscope" "Icon" '"${PROGRAM}"'
    WriteRegStr HKCU "${CLASSES}\${KEY}\shell\Stepscope\command" "" '"${PROGRAM}" "%V\."'
!macroend

Section
    !insertmacro WaitUntilClosed
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    CreateShortcut /NoWorkingDir "$SMPROGRAMS\Stepscope.lnk" "${PROGRAM}"
    CreateShortcut /NoWorkingDir "$DESKTOP\Stepscope.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${CLASSES}\.stepscope" "" "Stepscope.Project"
    WriteRegStr HKCU "${CLASSES}\Stepscope.Project" "" "$(ProjectType)"
    WriteRegStr HKCU "${CLASSES}\Stepscope.Project\DefaultIcon" "" '"${PROGRAM}",0'
    WriteRegStr HKCU "${CLASSES}\Stepscope.Project\shell\open\command" "" '"${PROGRAM}" "%1"'
    !insertmacro OfferOnFolders "Directory"
    !insertmacro OfferOnFolders "Directory\Background"

    WriteRegStr HKCU "${UNINSTALL}" "DisplayName" "Stepscope"
    WriteRegStr HKCU "${UNINSTALL}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" "DisplayIcon" "${PROGRAM}"
    WriteRegStr HKCU "${UNINSTALL}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL}" "NoModify" 1
    WriteRegDWORD HKCU "${UNINSTALL}" "NoRepair" 1
    ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
    WriteRegDWORD HKCU "${UNINSTALL}" "EstimatedSize" $0
    ${RefreshShellIcons}
SectionEnd

; Settings and notes are the user's work, and stay.
Section "Uninstall"
    !insertmacro WaitUntilClosed
    SetOutPath "$TEMP"
    !include "${REMOVE}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    RMDir /r "$LOCALAPPDATA\cache\Stepscope"
    RMDir "$LOCALAPPDATA\cache"

    Delete "$SMPROGRAMS\Stepscope.lnk"
    Delete "$DESKTOP\Stepscope.lnk"

    DeleteRegKey HKCU "${CLASSES}\.stepscope"
    DeleteRegKey HKCU "${CLASSES}\Stepscope.Project"
    DeleteRegKey HKCU "${CLASSES}\Directory\shell\Stepscope"
    DeleteRegKey HKCU "${CLASSES}\Directory\Background\shell\Stepscope"
    DeleteRegKey HKCU "${UNINSTALL}"
    ${RefreshShellIcons}
SectionEnd
