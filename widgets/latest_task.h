// Runs work off the GUI thread and delivers only the newest result. Work that is overtaken, or whose owner is
// gone, is asked to stop and its result is dropped.
#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <stop_token>

namespace widgets {

class TaskFailures final : public QObject {
    Q_OBJECT
Q_SIGNALS:
    // Some task has ended without a result.
    void outOfMemory();
};

class LatestTask final : private QObject {
public:
    LatestTask();
    ~LatestTask() override;
    Q_DISABLE_COPY_MOVE(LatestTask)

    // work(stop_token) runs on another thread and must own what it reads; done(result) runs on this one.
    template <typename Work, typename Done>
    void run(Work work, Done done) {
        start([work = std::move(work),
               done = std::move(done)](const std::stop_token& stop) -> std::function<void()> {
            auto result = std::make_shared<decltype(work(stop))>(work(stop));
            return [done, result] { done(std::move(*result)); };
        });
    }
    void cancel();

    // Whether any task of the application is running or waiting to be delivered.
    static bool anyPending();
    // Runs the event loop until none is, for callers that want a finished window.
    static void settle();
    static TaskFailures& failures();

protected:
    void customEvent(QEvent*) override;

private:
    struct Owner;
    void start(std::function<std::function<void()>(const std::stop_token&)> work);

    std::shared_ptr<Owner> m_owner;
    std::stop_source m_stop;
};

} // namespace widgets
