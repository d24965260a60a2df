/* Stands in for Windows's print dialog, which Wine lacks. It chooses a printer that has Wine's
 * PostScript driver, and that writes to the file named in PRINTED_FILE. */
#define _COMDLG32_ /* so that the header declares no import */
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#define PRINTER L"Paper"

/* Returns its usual settings. */
static HGLOBAL add_printer (void) {
  DRIVER_INFO_3W driver = {3,
                           PRINTER,
                           NULL,
                           L"wineps.drv",
                           L"C:\\printer.ppd",
                           L"wineps.drv",
                           .pDefaultDataType = L"RAW"};
  PRINTER_INFO_2W printer = {.pPrinterName = PRINTER,
                             .pPortName = _wgetenv (L"PRINTED_FILE"),
                             .pDriverName = PRINTER,
                             .pPrintProcessor = L"WinPrint",
                             .pDatatype = L"RAW"};
  AddPrinterDriverExW (NULL, 3, (BYTE *) &driver, APD_COPY_NEW_FILES | APD_COPY_FROM_DIRECTORY);
  HANDLE added = AddPrinterW (NULL, 2, (BYTE *) &printer);
  DEVMODEW *settings =
      GlobalAlloc (GPTR, (SIZE_T) DocumentPropertiesW (NULL, added, PRINTER, NULL, NULL, 0));
  DocumentPropertiesW (NULL, added, PRINTER, settings, NULL, DM_OUT_BUFFER);
  ClosePrinter (added);
  return settings;
}

static HGLOBAL name_printer (void) {
  struct {
    DEVNAMES places;
    WCHAR name[sizeof PRINTER];
  } *names = GlobalAlloc (GPTR, sizeof *names);
  const WORD place = sizeof (DEVNAMES) / sizeof (WCHAR);
  names->places = (DEVNAMES){place, place, place, 0};
  wcscpy (names->name, PRINTER);
  return names;
}

__declspec(dllexport) HRESULT WINAPI PrintDlgExW (PRINTDLGEXW *dialog) {
  if (dialog->Flags & PD_RETURNDEFAULT) {
    dialog->hDevMode = add_printer ();
    dialog->hDevNames = name_printer ();
    return S_OK;
  }
  dialog->hDC = CreateDCW (NULL, PRINTER, NULL, dialog->hDevMode);
  dialog->dwResultAction = PD_RESULT_PRINT;
  return dialog->hDC != NULL ? S_OK : E_FAIL;
}

/* GTK links to this too. */
__declspec(dllexport) BOOL WINAPI PageSetupDlgW (PAGESETUPDLGW *dialog) {
  return FALSE;
}
