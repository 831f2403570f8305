#include "widgets/latest_task.h"

#include <QCoreApplication>
#include <QThreadPool>
#include <QTimer>

#include <atomic>
#include <mutex>

namespace widgets {
namespace {

std::atomic<int> pendingTasks = 0;

struct PendingTask {
    PendingTask() { ++pendingTasks; }
    ~PendingTask() { --pendingTasks; }
    Q_DISABLE_COPY_MOVE(PendingTask)
};

} // namespace

struct LatestTask::Owner {
    std::mutex mutex;
    QObject* object = nullptr;
};

LatestTask::LatestTask() : m_owner(std::make_shared<Owner>()) {
    m_owner->object = this;
    // One slow task, such as a search through arguments, must not hold up the quick ones.
    QThreadPool::globalInstance()->setMaxThreadCount(std::max(6, QThread::idealThreadCount()));
}

LatestTask::~LatestTask() {
    m_stop.request_stop();
    const std::lock_guard lock(m_owner->mutex);
    m_owner->object = nullptr;
}

void LatestTask::cancel() {
    m_stop.request_stop();
    m_stop = {};
}

bool LatestTask::anyPending() {
    return pendingTasks > 0;
}

void LatestTask::settle() {
    QTimer wake; // a task that was dropped ends without an event
    wake.start(5);
    do {
        QCoreApplication::processEvents(anyPending() ? QEventLoop::WaitForMoreEvents : QEventLoop::AllEvents);
        QCoreApplication::processEvents();
    } while (anyPending());
}

TaskFailures& LatestTask::failures() {
    static TaskFailures all;
    return all;
}

void LatestTask::start(std::function<std::function<void()>(const std::stop_token&)> work) {
    cancel();
    QThreadPool::globalInstance()->start([work = std::move(work), owner = m_owner, stop = m_stop.get_token(),
                                          pending = std::make_shared<PendingTask>()] {
        if (stop.stop_requested())
            return;
        std::function<void()> result;
        try {
            result = work(stop);
        } catch (const std::bad_alloc&) {
            result = [] { Q_EMIT failures().outOfMemory(); };
        }
        const auto deliver = [done = std::move(result), stop, pending] {
            if (!stop.stop_requested())
                done();
        };
        const std::lock_guard lock(owner->mutex);
        if (owner->object)
            QMetaObject::invokeMethod(owner->object, deliver, Qt::QueuedConnection);
    });
}

} // namespace widgets
