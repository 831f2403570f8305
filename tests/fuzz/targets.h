// Our readers, each as a function of any bytes. libFuzzer drives them, and a suite replays what it has found.
#pragma once

#include <QTemporaryDir>

#include <string>
#include <vector>

namespace fuzz {

struct Kind;

// Reads in a folder of its own. It holds healthy files, one of which each input replaces for a moment.
class Target {
public:
    static QStringList names();
    explicit Target(const QString& name);

    // Healthy inputs. The first byte of any input chooses the file.
    const std::vector<std::string>& seeds() const { return m_seeds; }
    // Returns whether the reader made something of it.
    bool read(std::string_view input) const;

private:
    const Kind& m_kind;
    QTemporaryDir m_folder;
    QStringList m_files;
    std::vector<std::string> m_healthy; // by file
    std::vector<std::string> m_seeds;
};

} // namespace fuzz
