#include "model/parallel.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace model {

int defaultThreadCount() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void parallelFor(std::size_t count, int threads, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::mutex failureMutex;
    std::exception_ptr failure;
    const auto drain = [&] {
        try {
            for (std::size_t piece = next++; piece < count; piece = next++)
                work(piece);
        } catch (...) {
            next = count;
            const std::lock_guard lock(failureMutex);
            if (!failure)
                failure = std::current_exception();
        }
    };
    {
        std::vector<std::jthread> others;
        try {
            for (std::size_t i = 1; i < std::min<std::size_t>(count, std::max(threads, 1)); ++i)
                others.emplace_back(drain);
        } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch)
            // The system has no more threads to give. Those that started do all the work.
        }
        drain();
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace model
