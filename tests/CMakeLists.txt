set(games_dir $<TARGET_FILE_DIR:games>)

# Helpers that the tests and the benchmark share. They need no cmocka.
add_library(support STATIC EXCLUDE_FROM_ALL support/brute_force.c support/sparring.c)
target_include_directories(support PUBLIC .)
target_link_libraries(support PUBLIC program)

add_executable(bench EXCLUDE_FROM_ALL bench/bench.c bench/measure.c bench/training.c bench/workloads.c)
target_link_libraries(bench PRIVATE support)

if(GAMES_FUZZ)
  foreach(parser expression number table data_file keys class_file)
    add_executable(fuzz_${parser} fuzz/${parser}.c fuzz/fuzz.c)
    target_include_directories(fuzz_${parser} PRIVATE .)
    target_link_libraries(fuzz_${parser} PRIVATE program)
    target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
  endforeach()
  return()
endif()

# Search again if cmocka was removed since the last time.
foreach(found CMOCKA_LIBRARY CMOCKA_INCLUDE_DIR)
  if(NOT EXISTS "${${found}}" OR NOT EXISTS "${CMOCKA_INCLUDE_DIR}/cmocka.h")
    unset(${found} CACHE)
  endif()
endforeach()
find_library(CMOCKA_LIBRARY cmocka)
find_path(CMOCKA_INCLUDE_DIR cmocka.h)
if(NOT CMOCKA_LIBRARY OR NOT CMOCKA_INCLUDE_DIR)
  message(STATUS "cmocka was not found, so the tests are not built; tests/run installs it")
  add_test(NAME "cmocka_is_missing:_run_tests/run_or_install_libcmocka-dev"
           COMMAND sh -c "echo 'cmocka is missing. Run tests/run, which installs it.'; exit 1")
  return()
endif()

add_library(harness STATIC support/child.c)
target_include_directories(harness SYSTEM PUBLIC ${CMOCKA_INCLUDE_DIR})
target_link_libraries(harness PUBLIC support ${CMOCKA_LIBRARY})
target_compile_definitions(harness PRIVATE GAMES_FOLDER="${games_dir}"
                                   PUBLIC $<$<BOOL:${GAMES_SANITIZE}>:GAMES_SANITIZED>)
add_dependencies(harness games clocked_games)

add_executable(clocked_games ../src/main.c support/test_clock.c)
target_include_directories(clocked_games PRIVATE .)
target_link_libraries(clocked_games PRIVATE program)
set_target_properties(clocked_games PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(screenshot support/screenshot.c)
target_link_libraries(screenshot PRIVATE program)
set_target_properties(screenshot PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

file(GLOB programs CONFIGURE_DEPENDS unit/*.c cli/*.c terminal/*.c)
foreach(source ${programs})
  string(REGEX REPLACE ".*/([a-z]+)/([a-z0-9_]+)\\.c$" "\\1_\\2" name ${source})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE harness)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

file(GLOB transcripts CONFIGURE_DEPENDS cli/*.md screens/*.md ../README.md ../docs/*.md)
foreach(page ${transcripts})
  file(STRINGS ${page} examples REGEX "^```console$")
  if(examples)
    string(REGEX REPLACE ".*/([^/]+)/([^/]+)\\.md$" "transcript_\\1_\\2" name ${page})
    string(REPLACE "_.._" "_" name ${name})
    add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/run_transcripts ${games_dir} ${page})
  endif()
endforeach()

add_test(NAME includes_point_one_way COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/structure/layers)

# Instrumented code calls its runtime, which the core as shipped does not.
if(NOT GAMES_SANITIZE AND NOT CMAKE_C_FLAGS MATCHES "coverage")
  add_test(NAME core_is_pure
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/structure/purity ${CMAKE_NM} $<TARGET_FILE:games_core>)
  add_test(NAME installed_library_works
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/structure/install ${PROJECT_BINARY_DIR})
endif()

get_property(all_tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${all_tests} PROPERTIES TIMEOUT 900)
