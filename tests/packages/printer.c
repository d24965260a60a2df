/* Gives Wine a default printer, which has the PostScript driver and writes to a file.
 *
 * Usage: printer PPD-FILE UNIX-PATH */
#include <windows.h>

#define NAME L"Paper"
#define DRIVER L"wineps.drv"

int wmain (int argc, wchar_t **argv) {
  DRIVER_INFO_3W driver = {3, NAME, NULL, DRIVER, argv[1], DRIVER, .pDefaultDataType = L"RAW"};
  PRINTER_INFO_2W printer = {.pPrinterName = NAME,
                             .pPortName = argv[2],
                             .pDriverName = NAME,
                             .pPrintProcessor = L"WinPrint",
                             .pDatatype = L"RAW"};
  AddPrinterDriverExW (NULL, 3, (BYTE *) &driver, APD_COPY_NEW_FILES | APD_COPY_FROM_DIRECTORY);
  return AddPrinterW (NULL, 2, (BYTE *) &printer) == NULL || !SetDefaultPrinterW (NAME);
}
