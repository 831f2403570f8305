// What a format implements to be opened. Adding one is a folder and a line in registry.cpp.
#pragma once

#include "model/diagnostic.h"
#include "model/rank.h"

#include <QStringList>

#include <stop_token>

namespace importers {

class Importer;
struct Capture;

// The files of one rank, before they are loaded.
struct Source {
    const Importer* importer = nullptr;
    QStringList files;
    QString root; // the file or folder that stands for the rank; ranks with roots side by side form a job
    std::optional<int> rank;
    std::optional<int> device;
    QString host;
    bool inSharedFolder =
        false; // its folder is made for all ranks, and names the job even if it has only one
};

// What is still unclaimed in a folder, by name, in natural order.
struct Listing {
    QString folder;
    QStringList files;
    QStringList folders;
    bool chosen = false; // the user named these very files
    std::stop_token stop;
};

struct Claim {
    std::vector<Source> sources;
    QStringList files;   // that later importers are not to see
    QStringList folders; // that discovery is not to enter
    model::Diagnostics diagnostics;
};

struct LoadContext {
    int threads = 1;
    std::stop_token stop;
    std::function<void(double)> progress; // 0 to 1, from any thread
    bool forKeeps = true; // false for a rank that is only summarised, whose timeline is not cached

    void report(double share) const {
        if (progress)
            progress(share);
    }
};

struct Loaded {
    std::shared_ptr<model::Rank> rank; // null when nothing could be used, or after a stop request
    model::Diagnostics diagnostics;
};

class Importer {
public:
    virtual ~Importer() = default;

    // Recognises its files by content, reading no more than their first bytes.
    virtual Claim claim(const Listing& listing) const = 0;
    // The files of its format that belong to a rank which another importer has claimed.
    virtual QStringList companionsOf(const Source&) const { return {}; }
    // Adds what the files hold and the capture still lacks. Bad input is a diagnostic, never an exception.
    virtual void read(const QStringList& files, Capture& capture) const = 0;
};

// In the order in which they are asked, and in which a rank's files are read.
const std::vector<const Importer*>& registry();

} // namespace importers
