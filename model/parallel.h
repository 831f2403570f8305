// Runs independent pieces of work on several threads.
#pragma once

#include <cstddef>
#include <functional>

namespace model {

// The number of cores, and at least 1.
int defaultThreadCount();

// Calls work(0) to work(count - 1), in that order of starting, on up to `threads` threads, the caller's among
// them. After an exception no further piece starts, and the first exception is thrown again here.
void parallelFor(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

} // namespace model
