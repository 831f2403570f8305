// What is printed in place of the window.
#include "app/table_command.h"
#include "model/parallel.h"
#include "pipelines/sample.h"

namespace app {

int summarise(const QStringList& paths, const QString& why) {
    constexpr int rowsShown = 10;
    if (paths.isEmpty())
        printOutput(
            [](QIODevice& out) { out.write(Cli::tr("The bundled sample, a simulated job:\n\n").toUtf8()); });
    const Narrowing everything{
        paths.isEmpty() ? QStringList{pipelines::samplePath()} : paths, {}, {}, model::defaultThreadCount()};
    const int status = printTables(everything, {}, [](const Question& question) {
        model::Table operators = listOperators(question).front();
        operators.rowCount = std::min<std::size_t>(operators.rowCount, rowsShown);
        return std::vector{describeRanks(question).front(), operators};
    });
    printOutput([&](QIODevice& out) { out.write(why.toUtf8()); });
    return status;
}

} // namespace app
