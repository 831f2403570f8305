#include "importers/msprobe/mapping_reader.h"

#include "importers/io/text_file.h"
#include "importers/messages.h"
#include "importers/text_tests.h"

#include <yaml-cpp/yaml.h>

#include <unordered_map>

namespace importers::msprobe {
namespace {

constexpr std::size_t largestMappingFile = std::size_t{128} << 20;

// Undoes what old editors and copying from a web page do to a file. Its lines keep their numbers.
std::string plainYaml(const std::string& text) {
    QByteArray bytes = QByteArray::fromStdString(text);
    bytes.replace("\r\n", "\n").replace('\r', '\n').replace(":\xC2\xA0", ": ").replace("\n```", "\n#");
    if (bytes.startsWith("```"))
        bytes[0] = '#';
    return bytes.toStdString();
}

class MappingFile {
public:
    MappingFile(QString path, model::Diagnostics& diagnostics)
        : m_path(std::move(path)), m_diagnostics(diagnostics) {}

    // False, with an error, if the file cannot be parsed or `use` refuses it.
    bool read(const std::function<void(const YAML::Node&)>& use) {
        QString cause;
        std::string text;
        for (std::size_t size = 1 << 17; cause.isEmpty() && size <= largestMappingFile; size *= 4) {
            if (text = TextFile::head(m_path, size, &cause); text.size() + byteOrderMark.size() < size)
                return cause.isEmpty() ? parse(plainYaml(text), use) : fail(cause);
        }
        return fail(cause.isEmpty() ? Messages::tr("The file is larger than a mapping may be (128 MB).")
                                    : cause);
    }

    std::vector<model::ApiMapping> apisIn(const YAML::Node& root) {
        if (!root.IsSequence() && !root.IsNull())
            refuse(root, Messages::tr("an API mapping is a list of entries with ms_api and pt_api"));
        std::vector<model::ApiMapping> apis;
        for (const YAML::Node& entry : root) {
            if (std::optional<model::ApiMapping> api = apiIn(entry))
                apis.push_back(std::move(*api));
        }
        return apis;
    }

    model::NamePairs pairsIn(const YAML::Node& node) {
        model::NamePairs pairs;
        for (const auto& [key, value] : membersOf(node)) {
            if (value.IsNull())
                warn(value, Messages::tr("\"%1\" is mapped to nothing, and is left out").arg(key.c_str()));
            else
                pairs.emplace_back(key, nameIn(value));
        }
        return pairs;
    }

    std::map<std::string, model::NamePairs> layersIn(const YAML::Node& root) {
        std::map<std::string, model::NamePairs> layers;
        for (const auto& [type, children] : membersOf(root))
            layers[type] = pairsIn(children);
        return layers;
    }

private:
    using Members = std::vector<std::pair<std::string, YAML::Node>>;

    bool parse(const std::string& text, const std::function<void(const YAML::Node&)>& use) {
        m_budget += 16 * text.size();
        try {
            const YAML::Node root = YAML::Load(text);
            use(root);
            if (const std::size_t next = text.find("\n---", static_cast<std::size_t>(root.Mark().pos));
                next != std::string::npos && text.find(':', next) != std::string::npos)
                warn(root,
                     Messages::tr("only the document that starts here is read, and a second one follows"));
            return true;
        } catch (const YAML::Exception& error) {
            if (error.msg == YAML::ErrorMsg::BAD_FILE) // the library's words for its limit on nesting
                return fail(atLine(error.mark, Messages::tr("the values are nested too deeply")));
            const bool tabs = text.find("\n\t") != std::string::npos;
            return fail(atLine(error.mark, QString::fromStdString(error.msg)) +
                        (tabs ? ' ' + Messages::tr("YAML is indented with spaces, not tabs.") : QString()));
        }
    }

    static QString atLine(const YAML::Mark& mark, const QString& cause) {
        return Messages::tr("Line %1: %2.").arg(std::max(mark.line, 0) + 1).arg(cause);
    }
    [[noreturn]] static void refuse(const YAML::Node& node, const QString& cause) {
        throw YAML::ParserException(node.Mark(), cause.toStdString());
    }
    bool fail(const QString& message) {
        m_diagnostics.push_back(diagnostic(model::Severity::Error, m_path, message));
        return false;
    }
    void warn(const YAML::Node& node, const QString& cause) {
        spend(node, 256);
        m_diagnostics.push_back(diagnostic(model::Severity::Warning, m_path, atLine(node.Mark(), cause)));
    }

    // Aliases let a small file stand for a huge one.
    void spend(const YAML::Node& node, std::size_t bytes) {
        constexpr std::size_t overhead = 32;
        if (m_budget < bytes + overhead)
            refuse(node, Messages::tr("aliases repeat too much of the file"));
        m_budget -= bytes + overhead;
    }

    std::string nameIn(const YAML::Node& node) {
        if (!node.IsScalar())
            refuse(node, Messages::tr("a single name is expected here"));
        spend(node, node.Scalar().size());
        return node.Scalar();
    }

    // Those that "<<" merges in come first, so that the map's own win.
    void collect(const YAML::Node& node, Members& members, int depth) {
        spend(node, 0);
        if (depth > 16)
            refuse(node, Messages::tr("aliases repeat too much of the file"));
        if (depth > 0 && node.IsSequence()) {
            for (std::size_t index = node.size(); index-- > 0;)
                collect(node[index], members, depth + 1);
            return;
        }
        if (!node.IsMap() && !node.IsNull())
            refuse(node, Messages::tr("lines of the form \"name: value\" are expected here"));
        for (const bool merged : {true, false}) {
            for (const auto& member : node) {
                if (merged && member.first.Scalar() == "<<")
                    collect(member.second, members, depth + 1);
                else if (!merged && member.first.Scalar() != "<<")
                    members.emplace_back(nameIn(member.first), member.second);
            }
        }
    }

    // A repeated key keeps its first place and its last value, as in Python.
    Members membersOf(const YAML::Node& node) {
        Members all;
        collect(node, all, 0);
        Members members;
        std::unordered_map<std::string_view, std::size_t> places;
        for (const auto& [key, value] : all) {
            if (const auto [place, isNew] = places.try_emplace(key, members.size()); isNew)
                members.emplace_back(key, value);
            else
                members[place->second].second.reset(value); // assigning would change the document
        }
        return members;
    }

    std::optional<model::ApiMapping> apiIn(const YAML::Node& entry) {
        std::map<std::string, std::vector<std::string>> fields;
        for (const auto& [key, value] : membersOf(entry)) {
            if (!startsWithAnyOf(key, {"ms_", "pt_"}) ||
                !isAnyOf(std::string_view(key).substr(3),
                         {"api", "args", "output", "outputs", "parameters", "parameters_grad"})) {
                warn(value,
                     Messages::tr("\"%1\" is no key of an API mapping, and is left out").arg(key.c_str()));
            } else if (!value.IsNull()) {
                std::vector<std::string>& names = fields[key.ends_with("output") ? key + 's' : key];
                if (!value.IsSequence())
                    names.push_back(nameIn(value));
                for (const YAML::Node& item : value)
                    names.push_back(nameIn(item));
            }
        }
        if (fields["ms_api"].size() != 1 || fields["pt_api"].size() != 1)
            refuse(entry, Messages::tr("an entry needs one ms_api and one pt_api"));
        model::ApiMapping api{fields["ms_api"].front(), fields["pt_api"].front()};
        const std::array<std::string, 4> parts{"args", "outputs", "parameters", "parameters_grad"};
        for (std::size_t part = 0; part < parts.size(); ++part) {
            if (!fields.contains("ms_" + parts[part]) && !fields.contains("pt_" + parts[part]))
                continue;
            const std::vector<std::string>& ours = fields["ms_" + parts[part]];
            const std::vector<std::string>& theirs = fields["pt_" + parts[part]];
            if (ours.size() != theirs.size()) {
                warn(entry, Messages::tr("ms_%1 and pt_%1 differ in length, so the entry is left out")
                                .arg(parts[part].c_str()));
                return std::nullopt;
            }
            model::NamePairs& positions = api.positions[part].emplace();
            for (std::size_t index = 0; index < ours.size(); ++index)
                positions.emplace_back(ours[index], theirs[index]);
        }
        return api;
    }

    QString m_path;
    model::Diagnostics& m_diagnostics;
    std::size_t m_budget = std::size_t{16} << 20; // bytes
};

} // namespace

bool readMapping(MappingKind kind, const QString& pathOrEmpty, model::NameMapping& into,
                 model::Diagnostics& diagnostics) {
    MappingFile file(pathOrEmpty, diagnostics);
    const auto take = [&](const YAML::Node& root) {
        switch (kind) {
        case MappingKind::Api: into.apis = file.apisIn(root); break;
        case MappingKind::Cell: into.cells = file.pairsIn(root); break;
        case MappingKind::Data: into.data = file.pairsIn(root); break;
        case MappingKind::Layer: into.layers = file.layersIn(root); break;
        }
    };
    if (!pathOrEmpty.isEmpty())
        return file.read(take);
    take(YAML::Node(YAML::NodeType::Null));
    return true;
}

std::optional<MappingKind> kindOfMappingFile(const QString& path) {
    model::Diagnostics unheard;
    MappingFile file(path, unheard);
    std::optional<MappingKind> kind;
    file.read([&](const YAML::Node& root) {
        if (root.IsSequence()) {
            if (std::any_of(root.begin(), root.end(), [](const YAML::Node& entry) {
                    return entry.IsMap() && (entry["ms_api"] || entry["pt_api"]);
                }))
                kind = MappingKind::Api;
        } else if (root.IsMap() && std::any_of(root.begin(), root.end(),
                                               [](const auto& member) { return member.second.IsMap(); })) {
            kind = file.layersIn(root).empty() ? kind : MappingKind::Layer;
        } else if (const model::NamePairs pairs = file.pairsIn(root); !pairs.empty()) {
            const bool ofRows = std::ranges::any_of(pairs, [](const auto& pair) {
                return containsAnyOf(pair.first, {".forward.", ".backward.", ".parameters_grad."});
            });
            kind = ofRows ? MappingKind::Data : MappingKind::Cell;
        }
    });
    return kind;
}

} // namespace importers::msprobe
