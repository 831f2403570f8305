// MinGW's GCC frees a thread's thread_local objects before it runs their destructors (GCC bug 83562), which
// crashes ours and Qt's. Each step hangs on a key of the thread library, and keys are cleaned up in the order
// of their making. So the destructors' key is made before anything can ask for the other.
#include <cxxabi.h>

namespace {

[[gnu::constructor(101)]] void runDestructorsFirst() {
    abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
}

} // namespace
