# Each program is a library under a thin main, so that tests drive the real thing.
add_library(lacuna_options STATIC)
lacuna_sources(lacuna_options options)
target_link_libraries(lacuna_options PUBLIC Lacuna::Model)

add_library(lacuna_commands STATIC)
lacuna_sources(lacuna_commands cli)
lacuna_precompile(lacuna_commands <QtCore> <algorithm> <ranges> <span>)
target_link_libraries(lacuna_commands PUBLIC lacuna_options)

add_library(lacuna_window STATIC)
lacuna_sources(lacuna_window files)
lacuna_sources(lacuna_window window)
lacuna_precompile(lacuna_window <QtWidgets> <algorithm> <ranges> <span>)
target_link_libraries(lacuna_window PUBLIC lacuna_options lacuna_views)

foreach(target lacuna_options lacuna_commands lacuna_window)
    set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
endforeach()

add_executable(lacuna-cli lacuna_cli.cpp)
target_link_libraries(lacuna-cli PRIVATE lacuna_commands)

add_executable(lacuna lacuna.cpp)
target_link_libraries(lacuna PRIVATE lacuna_window)

add_executable(lacuna_man_pages man_pages.cpp)
target_link_libraries(lacuna_man_pages PRIVATE lacuna_commands)
set_target_properties(lacuna_man_pages PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT lacuna.1 lacuna-cli.1 COMMAND lacuna_man_pages DEPENDS lacuna_man_pages)
add_custom_target(man_pages DEPENDS lacuna.1 lacuna-cli.1)
add_dependencies(lacuna-cli man_pages)
