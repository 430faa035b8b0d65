# libFuzzer targets for the readers. They need Clang: use the fuzz preset.
set(model ${PROJECT_SOURCE_DIR}/model)
file(GLOB_RECURSE readers CONFIGURE_DEPENDS ${model}/core/*.cpp ${model}/ratings/*.cpp ${model}/io/*.cpp)
list(FILTER readers EXCLUDE REGEX "/(csv/.*|write|write_factors|samples).cpp$")
add_library(fuzzed_readers STATIC ${readers} ../support/archives.cpp)
target_include_directories(fuzzed_readers PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_options(fuzzed_readers PUBLIC -fsanitize=fuzzer-no-link)
target_link_libraries(fuzzed_readers PUBLIC Qt6::Core TBB::tbb hwy::hwy LibArchive::LibArchive ZLIB::ZLIB)

# A workspace holds settings, which lead to the rest of the model.
target_compile_options(lacuna_model PRIVATE -fsanitize=fuzzer-no-link)

add_custom_target(fuzzers)
foreach(name text json netflix matrix archive xlsx ods workspace)
    add_executable(fuzz_${name} fuzz_${name}.cpp)
    target_link_libraries(fuzz_${name} PRIVATE -fsanitize=fuzzer
        $<IF:$<STREQUAL:${name},workspace>,Lacuna::Model,fuzzed_readers>)
    target_compile_options(fuzz_${name} PRIVATE -fsanitize=fuzzer-no-link)
    add_dependencies(fuzzers fuzz_${name})
    # libFuzzer adds what it finds to the first folder, so the seeds come second.
    add_custom_target(run_fuzz_${name} USES_TERMINAL
        COMMAND ${CMAKE_COMMAND} -E make_directory ${name}_corpus
        COMMAND fuzz_${name} -max_total_time=600 -timeout=20 -max_len=4096 -print_final_stats=1
            -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict ${name}_corpus ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
endforeach()
