# Run by CPack on the finished package, to mend what it has no setting for: it counts a library
# again for each link to it, and calls ldconfig from scripts, where Debian wants a trigger.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(root ${CPACK_TOPLEVEL_DIRECTORY}/unpacked)
file(REMOVE_RECURSE ${root})
execute_process(COMMAND dpkg-deb --raw-extract ${CPACK_PACKAGE_FILES} ${root}
                COMMAND_ERROR_IS_FATAL ANY)

file(REMOVE ${root}/DEBIAN/postinst ${root}/DEBIAN/postrm)
file(WRITE ${root}/DEBIAN/triggers "activate-noawait ldconfig\n")

# As dpkg-gencontrol counts: each file in whole KiB, and one for anything else.
set(size 0)
file(GLOB_RECURSE paths LIST_DIRECTORIES true ${root}/*)
list(FILTER paths EXCLUDE REGEX "/DEBIAN(/[^/]*)?$")
foreach(path IN LISTS paths)
  set(bytes 1)
  if(NOT IS_SYMLINK ${path} AND NOT IS_DIRECTORY ${path})
    file(SIZE ${path} bytes)
  endif()
  math(EXPR size "${size} + (${bytes} + 1023) / 1024")
endforeach()
file(READ ${root}/DEBIAN/control control)
string(REGEX REPLACE "Installed-Size: [0-9]+" "Installed-Size: ${size}" control "${control}")
file(WRITE ${root}/DEBIAN/control "${control}")

# The modes must not depend on the builder's umask.
execute_process(COMMAND chmod -R u+w,go=u-w ${root} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND dpkg-deb --root-owner-group -Z${CPACK_DEBIAN_COMPRESSION_TYPE}
                        --build ${root} ${CPACK_PACKAGE_FILES}
                OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
