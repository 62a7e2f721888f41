#include "core/engines/rf2/ids/id_source.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/engines/rf2/ids/id_service.h"
#include "core/io/input/input_file.h"

#include <QFileInfo>

#include <unordered_set>

namespace lw::rf2 {
namespace {

class IdCounter : public IdSource {
public:
    IdCounter(const QString& first, Namespace space) : m_first(first.toULongLong()), m_space(space) {
        if (relationshipId(m_first, space) == Sctid::None) {
            throw Error(Tr::tr("The counter cannot start at \"%1\". Enter an item number rather than a whole id: 3 to "
                               "15 digits, or 1 to 8 digits if you use a namespace.")
                            .arg(first));
        }
    }

    QString name() const override { return QStringLiteral("counter:%1").arg(m_first); }

    std::vector<Sctid> draw(std::span<const QUuid> requests, const IsTaken& isTaken,
                            const Progress& progress) override {
        std::vector<Sctid> ids;
        for (quint64 item = m_first; ids.size() < requests.size(); ++item) {
            progress.checkpoint();
            const Sctid id = relationshipId(item, m_space);
            if (id == Sctid::None) {
                throw Error(Tr::tr("The counter has run out of item numbers. Start it at a lower number."));
            }
            if (!isTaken(id)) {
                ids.push_back(id);
            }
        }
        return ids;
    }

private:
    quint64 m_first;
    Namespace m_space;
};

/// One id a line. Empty lines, comments after # and a heading are passed over.
class IdList : public IdSource {
public:
    IdList(const QString& path, Namespace space, const Progress& progress) : m_path(path) {
        QByteArray text;
        io::readText(path, {}, progress, [&](QByteArrayView piece) { text += piece; });
        qint64 line = 0;
        for (const QByteArray& each : text.replace("\r\n", "\n").replace('\r', '\n').split('\n')) {
            const QString entry = QString::fromUtf8(each).section(u'#', 0, 0).remove(u'"').trimmed();
            if (++line; entry.isEmpty() || (line == 1 && entry.front().isLetter())) {
                continue;
            }
            const Sctid id = parseSctid(entry);
            QString fault =
                id == Sctid::None ? Tr::tr("each line must contain one id of 6 to 18 digits") : faultAsNewId(id, space);
            if (fault.isEmpty() && !m_members.insert(id).second) {
                fault = Tr::tr("it is in the list twice");
            }
            if (!fault.isEmpty()) {
                throw Error({path, line}, Tr::tr("%1 cannot be used as a new id: %2.").arg(entry.left(40), fault));
            }
            m_ids.push_back(id);
        }
    }

    QString name() const override {
        return "list:" + QString::fromLatin1(QUrl::toPercentEncoding(QFileInfo(m_path).absoluteFilePath(), "/ "));
    }

    /// The file may have been moved, or another put in its place.
    bool owns(const IssuedId& entry) const override { return m_members.contains(entry.id); }

    std::vector<Sctid> draw(std::span<const QUuid> requests, const IsTaken& isTaken,
                            const Progress& /*progress*/) override {
        std::vector<Sctid> ids = m_ids;
        std::erase_if(ids, isTaken);
        if (ids.size() < requests.size()) {
            throw Error(
                {m_path},
                Tr::tr(
                    "has too few unused ids: the release needs %1, and the list has %2 left. Add more ids to the list.")
                    .arg(requests.size())
                    .arg(ids.size()));
        }
        ids.resize(requests.size());
        return ids;
    }

private:
    QString m_path;
    std::vector<Sctid> m_ids;
    std::unordered_set<Sctid> m_members;
};

} // namespace

bool namesService(const QString& text) {
    return text.startsWith(u"http://", Qt::CaseInsensitive) || text.startsWith(u"https://", Qt::CaseInsensitive);
}

std::unique_ptr<IdSource> makeIdSource(const QString& text, Namespace space, const Login& login,
                                       const Progress& progress) {
    if (text.startsWith(u"counter:")) {
        return std::make_unique<IdCounter>(text.section(u':', 1), space);
    }
    if (text.startsWith(u"list:")) {
        return std::make_unique<IdList>(text.section(u':', 1), space, progress);
    }
    if (namesService(text)) {
        return std::make_unique<IdService>(text, space, login);
    }
    throw Error(adviceFor(Tr::tr("The release needs a source of new ids. Choose one under \"New ids from\"."),
                          Tr::tr("The release needs a source of new ids. Give --ids counter:FIRST_ITEM, --ids "
                                 "list:FILE, or --ids with the https address of a Component Identifier Service.")));
}

} // namespace lw::rf2
