# What `cmake --install` and `cpack` deliver.
include(CMakePackageConfigHelpers)

# Every symbol is hidden, but for those that the public headers declare.
file(GLOB public_headers CONFIGURE_DEPENDS include/games/*.h)
list(TRANSFORM public_headers REPLACE "(.+)" "#include \"\\1\"\n")
string(JOIN "" exports "#pragma GCC visibility push(default)\n" ${public_headers}
       "#pragma GCC visibility pop\n")
file(GENERATE OUTPUT exports.h CONTENT "${exports}")
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(games_objects PRIVATE -fvisibility=hidden
                         "SHELL:-include \"${PROJECT_BINARY_DIR}/exports.h\"")
endif()
set(libraries games_core)
if(NOT CMAKE_EXE_LINKER_FLAGS MATCHES "-static" AND NOT GAMES_SANITIZE AND NOT GAMES_FUZZ)
  add_library(games_shared SHARED $<TARGET_OBJECTS:games_objects>)
  set_target_properties(games_shared PROPERTIES OUTPUT_NAME games EXPORT_NAME shared
                        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  list(APPEND libraries games_shared)
endif()

install(TARGETS games RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
install(TARGETS ${libraries} EXPORT games ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}
        LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/games DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/games-suite)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/games-suite)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/games)
install(EXPORT games NAMESPACE games:: FILE games-config.cmake DESTINATION ${package_dir})
write_basic_package_version_file(games-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/games-config-version.cmake DESTINATION ${package_dir})

# games.pc finds the rest from where it stands, so an installed tree can be moved.
file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(src/package/games.pc.in games.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/games.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The program writes these itself, so a cross build has them only if it has an emulator.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  add_executable(write_manual src/tools/write_manual.c)
  target_link_libraries(write_manual PRIVATE program)
  target_compile_definitions(write_manual PRIVATE GAMES_RELEASE_DATE="${GAMES_RELEASE_DATE}")
  add_custom_command(OUTPUT games.6 COMMAND write_manual > games.6 DEPENDS write_manual)
  foreach(shell bash zsh fish)
    add_custom_command(OUTPUT games.${shell} COMMAND games completion ${shell} > games.${shell}
                       DEPENDS games)
  endforeach()
  add_custom_target(manual ALL DEPENDS games.6 games.bash games.zsh games.fish)

  set(built ${PROJECT_BINARY_DIR})
  set(share ${CMAKE_INSTALL_DATADIR})
  install(FILES ${built}/games.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(FILES ${built}/games.bash DESTINATION ${share}/bash-completion/completions RENAME games)
  install(FILES ${built}/games.fish DESTINATION ${share}/fish/vendor_completions.d)
  install(FILES ${built}/games.zsh DESTINATION ${share}/zsh/site-functions RENAME _games)

  # Debian's zsh looks in site-functions only under /usr/local.
  if(EXISTS /etc/debian_version)
    install(FILES ${built}/games.zsh DESTINATION ${share}/zsh/vendor-completions RENAME _games)
  endif()
endif()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_NAME games-suite)
set(CPACK_PACKAGE_CONTACT "The games project <games@example.org>")
set(CPACK_PACKAGE_DESCRIPTION
    "Rock paper scissors lizard Spock, FizzBuzz, higher or lower, three numbers\ngames, Caesar ciphers, passer ratings and population projections.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education) # "games" is for programs in /usr/games
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/src/package/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/src/package/debian.cmake)
set(CPACK_GAMES_RELEASE_DATE ${GAMES_RELEASE_DATE})
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
else()
  set(CPACK_DEBIAN_PACKAGE_DEPENDS libc6)
endif()
include(CPack)
