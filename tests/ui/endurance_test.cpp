// The window outlasts random input, many openings, and what happens to its files and its memory meanwhile.
#include "tests/simulator/simulator.h"
#include "tests/support/suite.h"
#include "tests/support/table_text.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QDesktopServices>
#include <QDialog>
#include <QDirIterator>
#include <QThread>
#include <QThreadPool>
#include <QWindow>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tests {

class EnduranceTest : public QObject {
    Q_OBJECT

    static QString writeSimulatedJob(const Scratch& scratch, simulator::Vendor vendor) {
        QString folder = scratch.path(vendor == simulator::Vendor::Ascend ? "npu" : "gpu");
        simulator::writeJob({.vendor = vendor, .layers = 1, .memory = true, .form = simulator::Form::Text},
                            QDir(folder).filesystemPath());
        return folder;
    }

    static void sendRandomInput(QWindow* window, Random& random) {
        static constexpr Qt::Key keys[] = {
            Qt::Key_Return, Qt::Key_Escape, Qt::Key_Tab,  Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Left,
            Qt::Key_Right,  Qt::Key_Up,     Qt::Key_Down, Qt::Key_Home,      Qt::Key_End,    Qt::Key_PageDown,
            Qt::Key_Space,  Qt::Key_F2,     Qt::Key_F5,   Qt::Key_F6,        Qt::Key_Menu};
        static constexpr Qt::KeyboardModifier held[] = {Qt::ShiftModifier, Qt::ControlModifier,
                                                        Qt::AltModifier};
        const Qt::KeyboardModifier modifier = random.oneIn(4) ? held[random.index(3)] : Qt::NoModifier;
        const auto anywhere = [&] {
            return QPoint(1 + static_cast<int>(random.below(std::max(1, window->width() - 1))),
                          1 + static_cast<int>(random.below(std::max(1, window->height() - 1))));
        };
        const QPoint point = anywhere();
        const QPoint other = anywhere();
        const QPointer<QWindow> alive(window);
        const auto strike = [&](Qt::Key key, const QString& text) {
            for (const bool press : {true, false}) {
                if (alive) // a menu is gone after the press
                    QTest::simulateEvent(window, press, key, modifier, text, false);
            }
        };
        switch (random.below(10)) {
        case 0:
        case 1: return strike(keys[random.index(std::size(keys))], {});
        case 2:
        case 3: {
            const char letter = "abcdefghijklmnoprstuvwxyz0123456789,.[]/"[random.index(40)];
            return strike(QTest::asciiToKey(letter), QChar::fromLatin1(letter));
        }
        case 4: {
            QWheelEvent wheel(point, window->mapToGlobal(point), {}, {0, random.oneIn(2) ? 120 : -120}, {},
                              modifier, Qt::NoScrollPhase, false);
            QApplication::sendEvent(window, &wheel);
            return;
        }
        case 5:
            QTest::mousePress(window, Qt::LeftButton, modifier, point);
            if (alive)
                QTest::mouseMove(window, other);
            if (alive)
                QTest::mouseRelease(window, Qt::LeftButton, modifier, point);
            return;
        default:
            const Qt::MouseButton button = random.oneIn(8) ? Qt::RightButton : Qt::LeftButton;
            for (int clicks = random.oneIn(6) ? 2 : 1; clicks > 0 && alive; --clicks) {
                QTest::mousePress(window, button, modifier, point);
                if (alive)
                    QTest::mouseRelease(window, button, modifier, point);
            }
        }
    }

    // A dialog could write files, and anything with an event loop of its own would wait for ever.
    static void dismissDialogs(bool andMenus) {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
            dialog->reject();
        else if (QWidget* popup = QApplication::activePopupWidget(); popup && andMenus)
            popup->close();
    }

    static void showEveryView(WindowDriver& user) {
        for (ui::View* view : user.window.shownArea()->views()) {
            view->bringToFront();
            widgets::LatestTask::settle();
        }
    }

    static void closeEverything(WindowDriver& user) {
        user.project.closeAll(user.project.jobs());
        widgets::LatestTask::settle();
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    static std::int64_t bytesInUse() {
#ifdef __GLIBC__
        return static_cast<std::int64_t>(mallinfo2().uordblks + mallinfo2().hblkhd);
#else
        return 0;
#endif
    }

public Q_SLOTS:
    void ignoreUrl(const QUrl&) {}

private Q_SLOTS:
    void aHundredOpeningsLeaveNothingBehind() {
        const Scratch scratch;
        const QString job = writeSimulatedJob(scratch, simulator::Vendor::Ascend);
        WindowDriver user({}, {});
        std::int64_t settledBytes = 0;
        qsizetype settledObjects = 0;
        for (int round = 1; round <= 100; ++round) {
            user.drop({job});
            if (round % 10 == 0)
                showEveryView(user);
            const std::weak_ptr<const model::Rank> rank = user.workspace.firstRank();
            QVERIFY(!rank.expired());
            closeEverything(user);
            QVERIFY2(rank.expired(), qPrintable(QString("round %1").arg(round)));
            if (round == 20) {
                settledBytes = bytesInUse();
                settledObjects = user.window.findChildren<QObject*>().size();
            }
        }
        QCOMPARE(user.window.findChildren<QObject*>().size(), settledObjects);
        const std::int64_t growth = bytesInUse() - settledBytes;
        QVERIFY2(growth < 2 << 20, qPrintable(QString("%1 bytes").arg(growth)));
    }

    void sourcesMayChangeWhileOpen_data() {
        QTest::addColumn<int>("keptPercent");
        QTest::newRow("deleted") << 0;
        QTest::newRow("cut") << 10;
        QTest::newRow("rewritten") << 150;
    }
    void sourcesMayChangeWhileOpen() {
        QFETCH(int, keptPercent);
        const Scratch scratch;
        const QString job = writeSimulatedJob(scratch, simulator::Vendor::Ascend);
        WindowDriver user;
        user.drop({job});
        for (QDirIterator files(job, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            QFile file(files.next());
            const qint64 size = file.size() * keptPercent / 100;
            if (keptPercent > 100)
                QVERIFY(file.open(QIODevice::WriteOnly) && file.write(QByteArray(size, '{')) == size);
            else
                QVERIFY(size == 0 ? file.remove() : file.resize(size));
        }
        const model::RankPtr rank = user.workspace.firstRank();
        user.workspace.jumpTo(model::SliceRef{rank, rank->launches.back().work});
        widgets::LatestTask::settle();
        QVERIFY2(user.details().contains("trace_view.json"), qPrintable(user.details()));
        showEveryView(user);
        QCOMPARE(user.workspace.aligned().ranks.size(), 2U);
    }

    void runningOutOfMemoryIsSaidAndTheWorkStays() {
        const Scratch scratch;
        WindowDriver user;
        user.drop({writeSmallJob(scratch)});
        widgets::LatestTask task;
        bool delivered = false;
        task.run([](const std::stop_token&) -> int { throw std::bad_alloc(); },
                 [&](int) { delivered = true; });
        widgets::LatestTask::settle();
        QVERIFY(!delivered && !user.project.isBusy());
        QVERIFY(saidIn(user.workspace.diagnostics()).contains("job: There is not enough memory"));
        QCOMPARE(user.workspace.aligned().ranks.size(), 2U);
    }

    // It comes last, as it may change the theme and the language.
    void tenThousandRandomEvents() {
        const Scratch scratch;
        const QStringList data{writeSimulatedJob(scratch, simulator::Vendor::Ascend),
                               writeSimulatedJob(scratch, simulator::Vendor::Kineto), ui::samplePath(),
                               ui::sampleDumpsPath(), ui::sampleStagesPath()};
        QDesktopServices::setUrlHandler("file", this, "ignoreUrl");
        WindowDriver user({}, {});
        user.window.setFixedSize(1100, 640);
        QTimer usher;
        connect(&usher, &QTimer::timeout, [] { dismissDialogs(QThread::currentThread()->loopLevel() > 0); });
        usher.start(1);
        Random random(qEnvironmentVariableIntValue("STEPSCOPE_SEEDS"));
        int eventsWithData = 0;
        for (int event = 0; event < 10'000; ++event) {
            const std::vector<ui::JobPtr>& jobs = user.project.jobs();
            if (random.oneIn(jobs.empty() ? 10 : 200))
                user.project.open({data[random.below(data.size())]});
            if (!jobs.empty() && random.oneIn(jobs.size() > 3 ? 50 : 400))
                user.project.close(ui::JobPtr(jobs[random.index(jobs.size())]));
            dismissDialogs(random.oneIn(5));
            user.window.show();
            QWidget* popup = QApplication::activePopupWidget();
            sendRandomInput((popup ? popup : &user.window)->windowHandle(), random);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            eventsWithData += user.workspace.job() ? 1 : 0;
        }
        QVERIFY(eventsWithData > 5'000);
        user.project.cancel();
        closeEverything(user);
        user.project.open({writeSmallJob(scratch)});
        widgets::LatestTask::settle();
        QCOMPARE(user.workspace.aligned().ranks.size(), 2U);
        QDesktopServices::unsetUrlHandler("file");
    }
};

STEPSCOPE_SUITE(EnduranceTest);

} // namespace tests

#include "endurance_test.moc"
