# Run by cpack: adds what Debian's policy asks of a package to the files that are about to be packed.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/${CPACK_PACKAGE_NAME})
file(RENAME ${doc}/LICENSE ${doc}/copyright)
file(CREATE_LINK copyright ${doc}/LICENSE SYMBOLIC)

execute_process(COMMAND date -u -R -d ${CPACK_GAMES_RELEASE_DATE} OUTPUT_VARIABLE date
                COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${doc}/changelog
     "${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * Release ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}")
file(GLOB manual ${share}/man/man6/games.6)
execute_process(COMMAND gzip -9 -n ${doc}/changelog ${manual} COMMAND_ERROR_IS_FATAL ANY)
