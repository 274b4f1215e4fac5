cmake_minimum_required(VERSION 3.16)
project(games VERSION 1.0.0 LANGUAGES C DESCRIPTION "Small games and tools for the terminal")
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

# The core library: pure logic in ISO C.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/core/*.c)
add_library(core STATIC ${core_sources})
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  set_source_files_properties(src/core/cipher.c PROPERTIES COMPILE_OPTIONS -funroll-loops)
endif()
set_target_properties(core PROPERTIES OUTPUT_NAME games EXPORT_NAME games
                                      POSITION_INDEPENDENT_CODE ON)
target_include_directories(core PRIVATE src PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                   $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# The rest of the program but for main, so that the tests and the manual can link it too.
file(GLOB_RECURSE program_sources CONFIGURE_DEPENDS
     src/cli/*.c src/term/*.c src/play/*.c src/commands/*.c)
add_library(program STATIC src/suite.c ${program_sources})
target_include_directories(program PUBLIC src)
target_compile_definitions(program PUBLIC _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64
                                          GAMES_VERSION="${PROJECT_VERSION}")
target_link_libraries(program PUBLIC core)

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
