#include "model/columns.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace model {

void returnFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace model
