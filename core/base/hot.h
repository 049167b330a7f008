#pragma once

// Marks a function in which generation spends its time. All that it calls is inlined, and GCC on Linux adds a copy for
// processors with AVX2, which is chosen when the program starts. Both copies give the same bits.
#if defined(__x86_64__) && defined(__gnu_linux__) && defined(__GNUC__) && !defined(__clang__)
#define COPPICE_HOT [[gnu::flatten, gnu::target_clones("avx2", "default")]]
#else
#define COPPICE_HOT [[gnu::flatten]]
#endif
