#include "core/base/tr.h"
#include "core/engines/graphs/formats/link_input.h"
#include "core/engines/graphs/formats/readers.h"

namespace lw::graphs {
namespace {

class GoldenReader {
public:
    /// False if the line is none of a golden file's.
    bool take(const QString& line, qint64 number) {
        const QString key = line.section(u':', 0, 0).trimmed();
        const QString rest = line.section(u':', 1).trimmed();
        if (key == u"Nodes" || key == u"Edges") {
            m_kind = key == u"Nodes" ? Kind::Node : Kind::Edge;
            m_list = nullptr;
        } else if (key == u"Modified" || key == u"Removed" || key == u"Added") {
            auto& changed = key == u"Modified" ? golden.modified : golden.removed;
            m_list = &(key == u"Added" ? golden.added : changed)[m_kind];
            for (const QString& id :
                 QString(rest).remove(u'[').remove(u']').remove(u' ').split(u',', Qt::SkipEmptyParts)) {
                m_list->push_back({.first = id, .line = number});
            }
            return rest.isEmpty() || (rest.startsWith(u'[') && rest.endsWith(u']'));
        } else if (m_list && !key.isEmpty() && !rest.isEmpty()) {
            m_list->push_back({key, rest, number});
        } else {
            return line.isEmpty() || line == u"---";
        }
        return true;
    }

    Golden golden;

private:
    Kind m_kind = Kind::Node;
    std::vector<Golden::Entry>* m_list = nullptr;
};

} // namespace

Golden readGolden(const QString& path, const Progress& progress) {
    QStringList notes;
    GoldenReader reader;
    forEachLine(GraphInput{path, {}, progress, notes}.text(), [&](std::string_view line, qint64 number) {
        if (!reader.take(toQString(trimmed(line.substr(0, line.find('#')))), number)) {
            throw Error(
                {path, number},
                Tr::tr("this line does not belong in a golden YAML file. Use the file as NetGameSim wrote it."));
        }
    });
    return reader.golden;
}

} // namespace lw::graphs
