#include "core/spark/candidate_files.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/io/input/steady_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QSet>

namespace lw::spark {
namespace {

void openPart(QFile& file) {
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error({file.fileName()}, Tr::tr("cannot be read: %1").arg(file.errorString()));
    }
    if (const QByteArray byteOrderMark = "\xEF\xBB\xBF"; file.peek(byteOrderMark.size()) == byteOrderMark) {
        file.skip(byteOrderMark.size());
    }
}

JsonLine firstHeaderOf(const Job& job, const QString& path) {
    const QStringList files = filesOfOutput(path);
    QJsonObject header;
    if (!files.isEmpty()) {
        QFile file(files.first());
        openPart(file);
        header = QJsonDocument::fromJson(file.readLine(limits::mebibyte)).object();
    }
    if (header.value("job") != job.key || !header.contains("parts")) {
        throw Error({path},
                    Tr::tr("is not the output of the job \"%1\". Choose the folder that the job wrote.").arg(job.key));
    }
    return {header, {files.first(), 1}};
}

/// Follows the headers and lines of an output, and throws Error where they do not add up.
class PartCheck {
public:
    explicit PartCheck(JsonLine first) : m_first(std::move(first)) {}

    void takeHeader(const JsonLine& header) {
        endPart(header.location());
        const qint64 part = header.wholeNumber(u"part");
        const bool isOfThisRun = std::ranges::all_of(QStringList{"job", "settings", "parts"}, [&](const QString& key) {
            return header.object()[key] == m_first.object()[key];
        });
        if (!isOfThisRun || m_seen.contains(part)) {
            throw Error(header.location(), Tr::tr("the part that starts here is a duplicate or comes from another run "
                                                  "of the job. Copy the job's output again, into an empty folder."));
        }
        m_seen << part;
        m_linesLeft = header.wholeNumber(u"lines");
    }

    void takeLine() { --m_linesLeft; }

    void endPart(const Location& location) const {
        if (m_linesLeft != 0) {
            throw damaged(location);
        }
    }

    void end(const QString& path) const {
        if (const qint64 parts = m_first.wholeNumber(u"parts"); m_seen.size() != parts) {
            throw Error({path}, Tr::tr("has only %1 of the job's %2 parts. Choose the whole folder, or copy it again.")
                                    .arg(m_seen.size())
                                    .arg(parts));
        }
    }

    static Error damaged(const Location& location) {
        return {location, Tr::tr("is cut short or damaged. Copy the job's output again.")};
    }

private:
    JsonLine m_first;
    QSet<qint64> m_seen;
    qint64 m_linesLeft = 0;
};

} // namespace

void writePartHeader(QIODevice& output, const Job& job, const QVariantMap& settings, const PartHeader& header) {
    writeLine(output, {{"job", job.key},
                       {"settings", QJsonObject::fromVariantMap(job.completed(settings))},
                       {"part", header.part},
                       {"parts", header.parts},
                       {"lines", header.lines}});
}

bool isOutputOf(const Job& job, const QString& path) {
    return attempt([&] { firstHeaderOf(job, path); }).succeeded();
}

QStringList filesOfOutput(const QString& path) {
    if (!QFileInfo(path).isDir()) {
        return {path};
    }
    return mapped(QDir(path).entryInfoList({"part-*"}, QDir::Files, QDir::Name),
                  [](const QFileInfo& file) { return file.filePath(); });
}

QVariantMap settingsOfOutput(const Job& job, const QString& path) {
    const JsonLine header = firstHeaderOf(job, path);
    try {
        return job.completed(header.member(u"settings").object().toVariantMap());
    } catch (const Error& error) {
        throw Error(header.location(), error.cause());
    }
}

void readOutput(const Job& job, const QString& path, const Progress& progress,
                const std::function<void(const JsonLine&)>& take) {
    PartCheck check(firstHeaderOf(job, path));
    const QStringList files = filesOfOutput(path);
    qint64 bytes = 0;
    for (const QString& name : files) {
        bytes += QFileInfo(name).size();
    }
    progress.begin(Tr::tr("Reading"), bytes);
    for (const QString& name : files) {
        io::SteadyFile file(name);
        openPart(file);
        Location location{name};
        for (QByteArray text = file.readLine(); !text.isEmpty(); text = file.readLine()) {
            progress.advance(text.size());
            ++location.line;
            const QJsonObject object = QJsonDocument::fromJson(text).object();
            if (object.contains("job")) {
                check.takeHeader({object, location});
            } else if (object.contains("candidates")) {
                check.takeLine();
                take({object, location});
            } else if (!text.trimmed().isEmpty()) {
                throw PartCheck::damaged(location);
            }
        }
        check.endPart(location);
    }
    check.end(path);
}

} // namespace lw::spark
