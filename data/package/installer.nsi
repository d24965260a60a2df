; The installer for Windows. It installs for one user, and so needs no administrator.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name "Evolights"
OutFile "${PACKAGE}"
InstallDir "$LOCALAPPDATA\Programs\Evolights"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Evolights"
!define PROGRAM "$INSTDIR\bin\evolights.exe"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!define MUI_ICON "${WORK}/build/data/package/evolights.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro AnnounceFileTypes
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
  SetOutPath "$INSTDIR"
  File /r "${WORK}/tree/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  SetOutPath "$DOCUMENTS" ; where the shortcut starts the program
  CreateShortcut "$SMPROGRAMS\Evolights.lnk" "${PROGRAM}"

  WriteRegStr HKCU "Software\Classes\.evolights" "" "Evolights.Scene"
  WriteRegStr HKCU "Software\Classes\Evolights.Scene" "" "Evolights scene"
  WriteRegStr HKCU "Software\Classes\Evolights.Scene\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "Software\Classes\Evolights.Scene\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${ENTRY}" DisplayName "Evolights"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; The user's scenes and settings are elsewhere, and stay.
Section Uninstall
  !include "${WORK}/files.nsh"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Evolights.lnk"
  DeleteRegKey HKCU "Software\Classes\.evolights"
  DeleteRegKey HKCU "Software\Classes\Evolights.Scene"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro AnnounceFileTypes
SectionEnd
