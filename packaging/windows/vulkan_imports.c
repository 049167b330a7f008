// An import library for a DLL that may be missing: Vulkan comes with the graphics driver, and exports need none.
// dlltool's delayed imports would do, but binutils 2.44 puts their table where it cannot be written.

#include <windows.h>

#define FUNCTION(name) \
    FARPROC name##_address; \
    __asm__(".text\n.globl " #name "\n" #name ": jmp *" #name "_address(%rip)");
#include "vulkan_functions.inc"
#undef FUNCTION

__attribute__((constructor)) static void findFunctions(void) {
    const HMODULE loader = LoadLibraryExA("vulkan-1.dll", NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (loader != NULL) {
#define FUNCTION(name) name##_address = GetProcAddress(loader, #name);
#include "vulkan_functions.inc"
    }
}
