#include "importers/ascend_text/graph_dump.h"

#include "importers/io/text_file.h"
#include "importers/messages.h"
#include "model/table.h"

namespace importers::ascend_text {
namespace {

// Each lists the tensors between semicolons.
struct GraphTensors {
    std::string shapes, formats, dtypes;
    bool any = false;
};

struct GraphOperator {
    std::string graph, name, type, inputs;
    GraphTensors in, out;
};

// Protobuf's text format, a character at a time, because weights make single values of any length.
class GraphDumpScanner {
public:
    GraphDumpScanner(std::string file, std::vector<GraphOperator>& operators)
        : m_file(std::move(file)), m_operators(operators) {}

    // False at a bracket that closes nothing.
    bool take(char c) {
        if (m_quoted)
            takeQuoted(c);
        else if (c == '}')
            return close();
        else if (c == '{')
            open();
        else if (c == '"')
            m_quoted = true;
        else if (c == ':')
            endKey();
        else if (static_cast<unsigned char>(c) <= ' ')
            endWord();
        else if (std::exchange(m_wordEnded, false))
            m_word = c;
        else if (m_word.size() < longest)
            m_word += c;
        return true;
    }
    bool isWhole() const { return m_depth == 0 && !m_quoted; }

private:
    static constexpr std::size_t longest = 4096;

    void takeQuoted(char c) {
        if (const bool escaped = std::exchange(m_escaped, !m_escaped && c == '\\'); c == '"' && !escaped) {
            m_quoted = false;
            m_wordEnded = true;
            m_key.clear();
            set(std::exchange(m_value, {}));
        } else if (!m_escaped && m_value.size() < longest) {
            m_value += c;
        }
    }

    void endKey() {
        m_key = m_word;
        m_wordEnded = true;
    }

    // A word after a key is a value without quotes.
    void endWord() {
        if (std::exchange(m_wordEnded, true) || m_key.empty())
            return;
        if (m_tensors && m_depth == 3 && m_key == "dtype")
            m_tensors->dtypes += QString::fromStdString(m_word).toStdString();
        else if (m_tensors && m_depth == 4 && m_inShape && m_key == "dim")
            m_tensors->shapes += (m_tensors->shapes.empty() || m_tensors->shapes.ends_with(';') ? "" : ",") +
                                 QString::fromStdString(m_word).toStdString();
        m_key.clear();
    }

    void set(const std::string& raw) {
        if (m_tensors && m_depth == 3 && m_word == "layout")
            m_tensors->formats += QString::fromStdString(raw).toStdString();
        if (m_depth > 2 || !m_inGraph)
            return;
        const std::string value = QString::fromStdString(raw).toStdString(); // valid UTF-8
        if (m_depth == 1 && m_word == "name")
            m_graph = value;
        else if (m_operator && m_word == "name")
            m_operator->name = value;
        else if (m_operator && m_word == "type")
            m_operator->type = value;
        else if (m_operator && m_word == "input" && !value.empty() &&
                 !value.ends_with(":-1")) // only an order
            m_operator->inputs += (m_operator->inputs.empty() ? "" : ";") + value.substr(0, value.rfind(':'));
    }

    void open() {
        m_inGraph = m_depth == 0 ? m_word == "graph" : m_inGraph;
        if (m_depth == 1 && m_inGraph && m_word == "op")
            m_operator = GraphOperator{m_file + ": " + m_graph};
        if (m_depth == 2 && m_operator && (m_word == "input_desc" || m_word == "output_desc"))
            addTensor(m_word == "input_desc" ? m_operator->in : m_operator->out);
        m_inShape = m_depth == 3 ? m_word == "shape" : m_inShape;
        m_key.clear();
        m_wordEnded = true;
        ++m_depth;
    }

    void addTensor(GraphTensors& tensors) {
        for (std::string* list : {&tensors.shapes, &tensors.formats, &tensors.dtypes})
            *list += tensors.any ? ";" : "";
        tensors.any = true;
        m_tensors = &tensors;
    }

    bool close() {
        endWord();
        m_tensors = m_depth > 3 ? m_tensors : nullptr;
        if (m_depth == 2 && m_operator)
            m_operators.push_back(*std::exchange(m_operator, std::nullopt));
        return --m_depth >= 0;
    }

    std::string m_file, m_graph, m_word, m_key, m_value;
    std::vector<GraphOperator>& m_operators;
    std::optional<GraphOperator> m_operator;
    GraphTensors* m_tensors = nullptr; // while one of them is described
    std::int64_t m_depth = 0;
    bool m_inShape = false;
    bool m_inGraph = false;
    bool m_wordEnded = true;
    bool m_quoted = false;
    bool m_escaped = false;
};

void readGraphDump(const QString& path, std::vector<GraphOperator>& operators,
                   model::Diagnostics& diagnostics) {
    TextFile file(path);
    const std::unique_ptr<ByteStream> stream = file.open();
    const std::size_t before = operators.size();
    GraphDumpScanner scanner(QFileInfo(path).fileName().toStdString(), operators);
    std::string block(64 << 10, '\0');
    std::uint64_t position = 0;
    for (bool more = true; more;) {
        const std::size_t size = stream->read(block.data(), block.size());
        std::size_t at = position == 0 && block.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
        while (at < size && scanner.take(block[at]))
            ++at;
        position += at;
        more = at == block.size();
    }
    const QString problem =
        !stream->damage().isEmpty() ? stream->damage()
        : !scanner.isWhole()
            ? Messages::tr(
                  "The graph is cut short, or its brackets do not pair. Later operators are missing.")
        : operators.size() == before ? Messages::tr("The file holds no operator of a Graph Engine graph.")
                                     : QString();
    if (!problem.isEmpty())
        diagnostics.push_back(diagnostic(model::Severity::Warning, path, problem, position));
}

} // namespace

QStringList graphDumpsIn(const QString& root) {
    QStringList paths;
    if (!QFileInfo(root).isDir())
        return paths;
    QFileInfoList folders = QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    folders.prepend(QFileInfo(root));
    for (const QFileInfo& folder : std::as_const(folders)) {
        for (const QFileInfo& file :
             QDir(folder.filePath())
                 .entryInfoList({"*Build.txt"}, QDir::Files | QDir::CaseSensitive, QDir::Name))
            paths.append(file.filePath());
    }
    return paths;
}

model::RecordedTable graphDumpTable(const QStringList& paths) {
    return {
        "graph_operators", QDir::toNativeSeparators(paths.front()).toStdString(),
        [paths](model::Diagnostics& diagnostics) {
            std::vector<GraphOperator> operators;
            for (const QString& path : paths)
                readGraphDump(path, operators, diagnostics);
            model::TableOf<GraphOperator> of("graph_operators", std::move(operators));
            of.add("name", Messages::tr("Name").toStdString(), model::Unit::Text, &GraphOperator::name);
            of.add("type", Messages::tr("Type").toStdString(), model::Unit::Text, &GraphOperator::type);
            of.add("inputs", Messages::tr("Inputs").toStdString(), model::Unit::Text, &GraphOperator::inputs);
            of.add("graph", Messages::tr("Graph").toStdString(), model::Unit::Text, &GraphOperator::graph);
            for (const auto side : {&GraphOperator::in, &GraphOperator::out}) {
                const auto add = [&](const std::string& id, std::string GraphTensors::*list) {
                    of.add((side == &GraphOperator::in ? "input_" : "output_") + id, "", model::Unit::Text,
                           [side, list](const GraphOperator& one) { return one.*side.*list; });
                };
                add("shapes", &GraphTensors::shapes);
                add("formats", &GraphTensors::formats);
                add("dtypes", &GraphTensors::dtypes);
            }
            return std::move(of.table);
        }};
}

} // namespace importers::ascend_text
