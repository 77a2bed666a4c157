add_executable(attest_fuzz main.cpp targets.cpp ../support/games.cpp)
target_link_libraries(attest_fuzz PRIVATE attest_workbench attest_validate)
target_link_options(attest_fuzz PRIVATE -fsanitize=fuzzer)
set_target_properties(attest_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
