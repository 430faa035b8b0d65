add_library(lacuna_model STATIC)
add_library(Lacuna::Model ALIAS lacuna_model)
lacuna_sources(lacuna_model ${CMAKE_CURRENT_SOURCE_DIR})
lacuna_precompile(lacuna_model <QtCore> <algorithm> <ranges> <span>)
target_compile_features(lacuna_model PUBLIC cxx_std_20)
target_include_directories(lacuna_model PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(lacuna_model
    PUBLIC Qt6::Core Eigen3::Eigen
    PRIVATE TBB::tbb hwy::hwy hwy::hwy_contrib LibArchive::LibArchive ZLIB::ZLIB)

# Highway compiles a kernel file once for each instruction set, by including it again.
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS *_kernel.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
