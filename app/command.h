// What the commands share: their shape, their exit statuses and their common options.
#pragma once

#include "app/terminal.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace app {

class Cli {
    Q_DECLARE_TR_FUNCTIONS(app::Cli)
};

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2, GateTripped = 3 };

// Thrown by a command, before it does any work.
struct UsageError {
    QString message;
};

struct Command {
    QString name;
    QString summary;
    QList<QCommandLineOption> options;
    int (*run)(const QCommandLineParser&) = nullptr; // null if this build lacks it
};

Command infoCommand();
Command operatorsCommand();
Command stepsCommand();
Command overviewCommand();
Command criticalPathCommand();
Command memoryCommand();
Command flameCommand();
Command tablesCommand();
Command compareCommand();
Command overflowCommand();
Command overflowCheckCommand();
Command configCheckCommand();
Command migrationCommand();
Command clusterCommand();
Command advisorCommand();
Command digestCommand();
Command queryCommand();
Command reportCommand();
Command monitorCommand();
Command precheckCommand();
Command screenshotCommand();

// With no display it prints a summary of the paths, or of the sample, in place of the window.
int openWindow(const QStringList& paths);
int summarise(const QStringList& paths, const QString& why);

enum class Drawing { None, OffScreen, Window };
std::unique_ptr<QCoreApplication> makeApplication(Drawing drawing, int& argc, char** argv);

// --rank, --step, --jobs and --no-cache, which every command takes.
struct Narrowing {
    QStringList paths;
    QList<int> ranks;
    std::optional<int> step;
    int threads = 1;

    static QList<QCommandLineOption> options();
    // Also puts --no-cache into effect, for the whole process.
    // `named` are paths that an option gave.
    static Narrowing from(const QCommandLineParser& parser, const QStringList& named = {});
};

// The option's value, which must be a whole number of at least `least`, if it is given.
std::optional<int> integerOption(const QCommandLineParser& parser, const QString& name, int least);
// The index of the option's value among the choices, if it is given.
std::optional<int> choiceOption(const QCommandLineParser& parser, const QString& name,
                                const QStringList& choices);

} // namespace app
