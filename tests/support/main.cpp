// stepscope-tests SUITE [Qt Test options]
#include "importers/io/archive_cache.h"
#include "tests/support/suite.h"

#include <QThreadPool>

#ifdef QT_WIDGETS_LIB
#include "widgets/theme.h"

#include <QApplication>
#endif

int main(int argc, char** argv) {
    qputenv("LANGUAGE", "en"); // for the programs that the tests start
#ifdef QT_WIDGETS_LIB
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication application(argc, argv);
    widgets::applyTheme(widgets::ThemeMode::Light);
#else
    QCoreApplication application(argc, argv);
#endif
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const auto suite = tests::suites().find(arguments.value(0));
    if (suite == tests::suites().end()) {
        QTextStream out(stderr);
        out << "Name one of these suites:\n";
        for (const auto& [name, make] : tests::suites())
            out << "  " << name << '\n';
        return 2;
    }
    importers::setArchiveCache({.keep = false});
    const int failures = QTest::qExec(suite->second().get(), arguments);
    QThreadPool::globalInstance()->waitForDone();
    return failures > 0 ? 1 : 0;
}
