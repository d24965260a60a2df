/* Stands in for Windows's own file of a keyboard layout, which GTK reads and Wine lacks. It lists
 * what each key types, alone and with Shift. The structures are those of Windows's kbd.h. */
#include <windows.h>

#define KEY_COUNT 255
#define NO_CHARACTER 0xF000
#define SHIFT_BIT 1
#define CONTROL_BIT 2
#define ALT_BIT 4

static struct {
  BYTE key, attributes;
  WCHAR characters[2];
} keys[KEY_COUNT];

static const struct {
  const void *keys;
  BYTE levels, key_size;
} key_tables[2] = {{keys, 2, sizeof keys[0]}};

static const BYTE modifier_bits[4][2] = {
    {VK_SHIFT, SHIFT_BIT}, {VK_CONTROL, CONTROL_BIT}, {VK_MENU, ALT_BIT}};

static const struct {
  const void *bits;
  WORD most_bits;
  BYTE level_of_bits[2];
} modifiers = {modifier_bits, SHIFT_BIT, {0, 1}};

static const void *const layout[16] = {&modifiers, key_tables};

static WCHAR find_character (UINT key, BOOL shift) {
  const BYTE held[256] = {[VK_SHIFT] = shift ? 0x80 : 0};
  WCHAR typed[4];
  return ToUnicode (key, MapVirtualKeyW (key, MAPVK_VK_TO_VSC), held, typed, 4, 0) == 1
             ? typed[0]
             : NO_CHARACTER;
}

__declspec(dllexport) const void *KbdLayerDescriptor (void) {
  for (UINT key = 1; key < KEY_COUNT; key++) {
    keys[key - 1].key = (BYTE) key;
    keys[key - 1].characters[0] = find_character (key, FALSE);
    keys[key - 1].characters[1] = find_character (key, TRUE);
  }
  return layout;
}
