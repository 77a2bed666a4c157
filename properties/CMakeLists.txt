find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)
# The system's own Python is the one that sees the system's packages.
find_program(ATTEST_PYTHON python3 HINTS /usr/bin REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp model/*.cpp tools/*.cpp)
add_executable(attest_properties ${sources})
target_link_libraries(attest_properties PRIVATE attest_rulebook attest_validate attest_findings attest_sitting
                      rapidcheck Catch2::Catch2WithMain)
set_target_properties(attest_properties PROPERTIES UNITY_BUILD_BATCH_SIZE 7)
attest_cold(attest_properties)

foreach(group IN ITEMS properties examples tools)
  add_test(NAME ${group} COMMAND attest_properties "[${group}]" --warn NoTests)
endforeach()

file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  string(REPLACE "test_" "cli-" name ${name})
  add_test(NAME ${name} COMMAND ${ATTEST_PYTHON} -B -m pytest -q -p no:cacheprovider ${script})
  set_tests_properties(${name} PROPERTIES
                       ENVIRONMENT "ATTEST=$<TARGET_FILE:attest>;$<$<BOOL:${ATTEST_SANITIZE}>:ATTEST_SANITIZED=1>")
endforeach()
