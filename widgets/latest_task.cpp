#include "widgets/latest_task.h"

#include <QCoreApplication>
#include <QThreadPool>
#include <QTimer>

#include <atomic>
#include <deque>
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

// Work and results change threads here, and Qt only says when. ThreadSanitizer cannot see the locks of a
// distribution's Qt, but it sees this one.
class Mailbox {
public:
    void put(std::function<void()> letter) {
        const std::lock_guard lock(m_mutex);
        m_letters.push_back(std::move(letter));
    }

    // Once for each that was put.
    std::function<void()> take() {
        const std::lock_guard lock(m_mutex);
        std::function<void()> letter = std::move(m_letters.front());
        m_letters.pop_front();
        return letter;
    }

private:
    std::mutex m_mutex;
    std::deque<std::function<void()>> m_letters;
};

struct LatestTask::Owner {
    std::mutex mutex;
    QObject* object = nullptr;
    Mailbox results;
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
    static Mailbox waitingWork;
    cancel();
    waitingWork.put([work = std::move(work), owner = m_owner, stop = m_stop.get_token(),
                     pending = std::make_shared<PendingTask>()] {
        if (stop.stop_requested())
            return;
        std::function<void()> result;
        try {
            result = work(stop);
        } catch (const std::bad_alloc&) {
            result = [] { Q_EMIT failures().outOfMemory(); };
        }
        const std::lock_guard lock(owner->mutex);
        if (!owner->object)
            return;
        owner->results.put([done = std::move(result), stop, pending] {
            if (!stop.stop_requested())
                done();
        });
        QCoreApplication::postEvent(owner->object, new QEvent(QEvent::User));
    });
    QThreadPool::globalInstance()->start([] { waitingWork.take()(); });
}

void LatestTask::customEvent(QEvent*) {
    m_owner->results.take()();
}

} // namespace widgets
