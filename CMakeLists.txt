cmake_minimum_required(VERSION 3.16)

# Inside another project this gives only the library, as games::games, and changes nothing else.
if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  enable_language(C)
  include(src/core/core.cmake)
  return()
endif()

file(STRINGS include/games/version.h version REGEX "define GAMES_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(games VERSION ${version} LANGUAGES C DESCRIPTION "Small games and tools for the terminal")
set(GAMES_RELEASE_DATE 2026-12-25)

option(GAMES_WERROR "Treat compiler warnings as errors" OFF)
option(GAMES_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(GAMES_FUZZ "Build the libFuzzer targets, with the sanitizers; needs clang" OFF)
option(GAMES_TESTS "Build the tests, if cmocka is installed" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
include(GNUInstallDirs)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
                      -Wmissing-prototypes -Wundef -Wvla -Wcast-qual -Wwrite-strings -Wformat=2
                      $<$<BOOL:${GAMES_WERROR}>:-Werror>)
endif()
if(GAMES_SANITIZE OR GAMES_FUZZ)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g
                      $<$<BOOL:${GAMES_FUZZ}>:-fsanitize=fuzzer-no-link>)
  add_link_options(-fsanitize=address,undefined)
endif()

include(src/core/core.cmake)

# The rest of the program but for main, so that the tests and the manual can link it too.
file(GLOB_RECURSE program_sources CONFIGURE_DEPENDS src/commands/*.c src/menu/*.c src/play/*.c
     src/store/*.c src/term/*.c src/cli/*.c src/table/*.c src/base/*.c)
add_library(program STATIC src/dispatch.c src/suite.c ${program_sources})
target_include_directories(program PUBLIC src)
# With _XOPEN_SOURCE, macOS and FreeBSD would hide SIGWINCH and O_NOFOLLOW. They ignore this one.
target_compile_definitions(program PUBLIC _GNU_SOURCE _FILE_OFFSET_BITS=64 _TIME_BITS=64)
# Its asserts stay on in a release: to stop is better than to answer wrongly.
target_compile_options(program PRIVATE -UNDEBUG)
target_link_libraries(program PUBLIC games_core)

add_executable(games src/main.c)
target_link_libraries(games PRIVATE program)

add_executable(count_letter_pairs EXCLUDE_FROM_ALL src/tools/count_letter_pairs.c)
target_include_directories(count_letter_pairs PRIVATE src)
target_link_libraries(count_letter_pairs PRIVATE m)

include(src/package/package.cmake)

if(GAMES_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
