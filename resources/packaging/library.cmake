# Installs the model, its headers and the CMake package that gives Lacuna::Model.
include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Library)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Lacuna)

set_target_properties(lacuna_model PROPERTIES EXPORT_NAME Model)
install(TARGETS lacuna_model EXPORT LacunaTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/lacuna)

# The headers that docs/library.md names, and in turn those that they include.
set(wanted core/error.h core/parallel.h evaluation/evaluate.h io/read.h io/write.h predictors/predictor.h
    predictors/recommend.h rankers/ranker.h ratings/ratings.h rendering/html.h rendering/latex.h rendering/plain_text.h
    settings/settings.h similarity/similarities.h)
set(installed)
while(wanted)
    list(POP_FRONT wanted header)
    if(NOT header IN_LIST installed)
        list(APPEND installed ${header})
        cmake_path(GET header PARENT_PATH folder)
        install(FILES model/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/lacuna/model/${folder})
        file(STRINGS model/${header} includes REGEX "^#include \"model/")
        list(TRANSFORM includes REPLACE ".*\"model/(.*)\"" "\\1")
        list(APPEND wanted ${includes})
    endif()
endwhile()

install(EXPORT LacunaTargets NAMESPACE Lacuna:: DESTINATION ${package_folder})
write_basic_package_version_file(LacunaConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/LacunaConfig.cmake ${PROJECT_BINARY_DIR}/LacunaConfigVersion.cmake
    DESTINATION ${package_folder})
