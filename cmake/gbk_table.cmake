# Writes -DOUTPUT=FILE, a C++ literal of GBK's characters in the order of their codes, with the help of -DICONV=PROGRAM.
set(codes "")
foreach(lead RANGE 129 254)
    set(row "")
    foreach(trail RANGE 64 254)
        if(NOT trail EQUAL 127)
            list(APPEND row ${lead} ${trail})
        endif()
    endforeach()
    string(ASCII ${row} bytes)
    string(APPEND codes "${bytes}")
endforeach()
file(WRITE "${OUTPUT}.gbk" "${codes}")
# In GB18030, which extends GBK, no code of two bytes is unassigned.
execute_process(COMMAND "${ICONV}" -f GB18030 -t UTF-32BE
    INPUT_FILE "${OUTPUT}.gbk" OUTPUT_FILE "${OUTPUT}.utf32" COMMAND_ERROR_IS_FATAL ANY)
file(READ "${OUTPUT}.utf32" digits HEX)
string(REGEX REPLACE "(........)" "\\\\U\\1" escapes "${digits}")
file(WRITE "${OUTPUT}" "U\"${escapes}\"\n")
