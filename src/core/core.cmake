# The core library: pure logic in ISO C.
get_filename_component(games_root ${CMAKE_CURRENT_LIST_DIR}/../.. ABSOLUTE)
file(GLOB_RECURSE games_core_sources CONFIGURE_DEPENDS ${games_root}/src/core/*.c)
add_library(games_objects OBJECT ${games_core_sources})
target_include_directories(games_objects PRIVATE ${games_root}/src ${games_root}/include)
set_target_properties(games_objects PROPERTIES C_STANDARD 11 POSITION_INDEPENDENT_CODE ON)

add_library(games_core STATIC $<TARGET_OBJECTS:games_objects>)
add_library(games::games ALIAS games_core)
set_target_properties(games_core PROPERTIES OUTPUT_NAME games EXPORT_NAME games)
target_include_directories(games_core PUBLIC $<BUILD_INTERFACE:${games_root}/include>)
