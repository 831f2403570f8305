#include "exporters/vis_writer.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLocale>
#include <QUuid>

#include <sqlite3.h>

namespace exporters {
namespace {

constexpr std::array visSchema{
    "PRAGMA journal_mode = OFF", // a draft that fails is thrown away
    "BEGIN",
    "CREATE TABLE tb_nodes (id TEXT PRIMARY KEY, graph_id TEXT NOT NULL, node_order INTEGER NOT NULL, "
    "node_name TEXT NOT NULL, node_type TEXT NOT NULL, up_node TEXT, sub_nodes TEXT, precision_index "
    "INTEGER, "
    "overflow_level TEXT, micro_step_id INTEGER NOT NULL, matched_node_link TEXT, stack_id TEXT, "
    "parallel_merge_info TEXT, matched_distributed TEXT, modified INTEGER NOT NULL, input_data TEXT, "
    "output_data TEXT, data_source TEXT, dump_data_dir TEXT, step INTEGER NOT NULL, rank INTEGER NOT NULL, "
    "is_distributed INTEGER)",
    "CREATE TABLE tb_stack (id TEXT PRIMARY KEY, stack_info TEXT)",
    "CREATE TABLE tb_config (id TEXT PRIMARY KEY, graph_type TEXT NOT NULL, task TEXT, tool_tip TEXT, "
    "micro_steps INTEGER, overflow_check INTEGER, node_colors TEXT NOT NULL, rank_list TEXT NOT NULL, "
    "step_list TEXT NOT NULL)"};

constexpr std::array visIndexes{"step, rank, data_source, up_node, node_order",
                                "step, rank, data_source, node_name",
                                "step, rank, data_source, node_order",
                                "step, rank, node_order",
                                "step, rank, micro_step_id, node_order",
                                "step, rank, modified, matched_node_link",
                                "is_distributed"};

int bindVisCell(sqlite3_stmt* statement, int place, const model::Cell& cell) {
    if (const auto* integer = std::get_if<std::int64_t>(&cell))
        return sqlite3_bind_int64(statement, place, *integer);
    if (const auto* number = std::get_if<double>(&cell))
        return sqlite3_bind_double(statement, place, *number);
    if (const auto* text = std::get_if<std::string>(&cell))
        return sqlite3_bind_text64(statement, place, text->data(), text->size(), nullptr, SQLITE_UTF8);
    return sqlite3_bind_null(statement, place);
}

} // namespace

VisWriter::VisWriter(const QString& folder)
    : m_folder(folder),
      m_draft(m_folder.absoluteFilePath(QUuid::createUuid().toString(QUuid::Id128) + ".part")),
      m_database(nullptr, sqlite3_close) {
    if (!QDir().mkpath(m_folder.absolutePath())) {
        fail(QCoreApplication::translate("exporters", "the folder cannot be made"));
        return;
    }
    sqlite3* database = nullptr;
    const int status =
        sqlite3_open_v2(m_draft.toUtf8().constData(), &database,
                        SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    m_database.reset(database);
    if (status != SQLITE_OK)
        fail(QString::fromUtf8(sqlite3_errstr(status)));
    for (const char* sql : visSchema)
        run(sql);
}

VisWriter::~VisWriter() {
    m_database.reset();
    QFile::remove(m_draft);
}

void VisWriter::fail(const QString& cause) {
    m_error = QCoreApplication::translate("exporters", "The graph cannot be written into %1: %2.")
                  .arg(QDir::toNativeSeparators(m_folder.path()), cause);
}

// Once for each row, with its cells bound in order.
void VisWriter::run(const std::string& sql, const model::Table& rows) {
    if (!m_error.isEmpty())
        return;
    std::vector<model::Cell> cells(rows.columns.size()); // SQLite does not copy them
    sqlite3_stmt* prepared = nullptr;
    bool good = sqlite3_prepare_v2(m_database.get(), sql.c_str(), -1, &prepared, nullptr) == SQLITE_OK;
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared, sqlite3_finalize);
    for (std::size_t row = 0; good && row < rows.rowCount; ++row) {
        for (std::size_t column = 0; good && column < cells.size(); ++column) {
            cells[column] = rows.columns[column].value(row);
            good = bindVisCell(prepared, static_cast<int>(column) + 1, cells[column]) == SQLITE_OK;
        }
        const int status = good ? sqlite3_step(prepared) : SQLITE_ERROR;
        good = (status == SQLITE_DONE || status == SQLITE_ROW) && sqlite3_reset(prepared) == SQLITE_OK;
    }
    if (!good)
        fail(QString::fromUtf8(sqlite3_errmsg(m_database.get())));
}

void VisWriter::insert(const model::Table& rows) {
    std::string names;
    std::string places;
    for (const model::Column& column : rows.columns) {
        names += (names.empty() ? "" : ", ") + column.id;
        places += places.empty() ? "?" : ", ?";
    }
    run("INSERT INTO " + rows.name + " (" + names + ") VALUES (" + places + ')', rows);
}

void VisWriter::update(const model::Table& rows) {
    run("UPDATE " + rows.name + " SET " + rows.columns[1].id + " = ?2 WHERE " + rows.columns[0].id + " = ?1",
        rows);
}

WrittenFiles VisWriter::finish(const QString& stem) {
    for (std::size_t index = 0; index < visIndexes.size(); ++index)
        run("CREATE INDEX index" + std::to_string(index + 1) + " ON tb_nodes (" + visIndexes[index] + ')');
    run("COMMIT");
    m_database.reset();
    // Renaming replaces nothing, so a second run within the same second takes the next free one.
    for (QDateTime time = QDateTime::currentDateTime(); m_error.isEmpty(); time = time.addSecs(1)) {
        const QString path =
            m_folder.filePath(stem + '_' + QLocale::c().toString(time, u"yyyyMMddHHmmss") + ".vis.db");
        QFile draft(m_draft);
        if (draft.rename(path))
            return {{path}};
        if (!QFileInfo::exists(path))
            fail(draft.errorString());
    }
    return {{}, m_error};
}

} // namespace exporters
