#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/engines/requirements/formats/readers.h"

#include <QSet>

namespace lw::requirements {
namespace {

constexpr const char* needsFormat = "sphinx-needs JSON";

/// Returns the member of this name, or an empty span.
io::JsonSpan memberNamed(const std::vector<io::JsonSpan>& members, const QString& name) {
    const auto member = std::ranges::find(members, name, &io::JsonSpan::key);
    return member == members.end() ? io::JsonSpan() : *member;
}

/// Each type of link is an option of a need, which lists the ids that it points to.
class NeedLinks {
public:
    NeedLinks(const std::vector<io::JsonSpan>& needs, const io::JsonValue& schema)
        : m_ids(mapped<QSet<QString>>(needs, &io::JsonSpan::key)), m_hasSchema(!schema.children.empty()) {
        for (const io::JsonValue& property : schema[u"properties"].children) {
            if (property[u"field_type"].text == u"links") {
                m_options.insert(property.key);
            }
        }
    }

    /// Notes the need's options that are links, and drops the values that only repeat what is said elsewhere.
    void prepare(io::JsonValue& need) {
        for (const io::JsonValue& option : need.children) {
            if (!m_hasSchema && option.key.endsWith(u"_back")) {
                m_options.insert(option.key.chopped(qsizetype(std::string_view("_back").size())));
            } else if (!m_hasSchema && listsNeeds(option)) {
                m_options.insert(option.key);
            }
        }
        std::erase_if(need.children, [](const io::JsonValue& option) {
            return option.key == u"parts" ||
                   (option.key.endsWith(u"_back") && option.kind == io::JsonValue::Kind::Array);
        });
    }

    void addTo(Records& records) const {
        const int id = records.table.find("id");
        for (const io::Row& row : records.table.rows()) {
            const QString& own = row.first(id);
            for (const io::Cell& cell : row.cells) {
                if (const QString& option = records.table.columns()[cell.column]; m_options.contains(option)) {
                    records.addLink(row.line, own, targetOf(cell.text), option == u"links" ? "relates" : option);
                }
            }
        }
    }

private:
    bool listsNeeds(const io::JsonValue& option) const {
        const auto isNeed = [&](const io::JsonValue& value) { return m_ids.contains(targetOf(value.text)); };
        return option.kind == io::JsonValue::Kind::Array && option.key != u"tags" && option.key != u"sections" &&
               !option.children.empty() && std::ranges::all_of(option.children, isNeed);
    }

    /// A link may name a part of a need after a dot, and have a condition in brackets.
    QString targetOf(const QString& link) const {
        const QString target = link.section(u'[', 0, 0);
        const QString whole = target.section(u'.', 0, -2);
        return !m_ids.contains(target) && m_ids.contains(whole) ? whole : target;
    }

    QSet<QString> m_ids;
    bool m_hasSchema;
    QSet<QString> m_options{QStringLiteral("links")};
};

} // namespace

std::optional<Records> readSphinxNeeds(io::JsonFile& file, const JsonLists& lists, const Progress& progress) {
    const auto partsOf = [&](const io::JsonSpan& span) {
        return span.isObject() ? file.partsOf(span) : std::vector<io::JsonSpan>();
    };
    const auto parse = [&](const io::JsonSpan& span) {
        return span.bytes.empty() ? io::JsonValue() : file.parse(span);
    };
    const std::vector<io::JsonSpan>& tops = longestListOf(lists);
    const auto top = partsOf(tops.size() == 1 ? tops.front() : io::JsonSpan());
    const auto versions = partsOf(memberNamed(top, "versions"));
    if (versions.empty()) {
        const bool isEmptyBuild =
            memberNamed(top, "versions").isObject() && !memberNamed(top, "current_version").key.isEmpty();
        return isEmptyBuild ? std::optional(Records{.formatName = needsFormat, .table = io::Table(file.path())})
                            : std::nullopt;
    }
    const io::JsonSpan current = memberNamed(versions, parse(memberNamed(top, "current_version")).text);
    const io::JsonSpan& version = current.isObject() ? current : versions.back();
    const auto members = partsOf(version);
    if (!memberNamed(members, "needs").isObject()) {
        return std::nullopt;
    }
    const auto needs = partsOf(memberNamed(members, "needs"));
    if (const auto odd = std::ranges::find_if_not(needs, &io::JsonSpan::isObject); odd != needs.end()) {
        throw Error({file.path(), odd->line},
                    Tr::tr("the need \"%1\" is not an object with named values. Build the file again.")
                        .arg(io::excerpt(odd->key)));
    }
    NeedLinks links(needs, parse(memberNamed(members, "needs_schema")));
    Records records =
        recordsOfObjects(needsFormat, file, needs, progress, [&](io::JsonValue& need) { links.prepare(need); });
    links.addTo(records);
    records.preset[Role::Name] = QStringList{"title"};
    // Older files call the content the description.
    records.preset[Role::Text] = QStringList{"content", "description"};
    if (versions.size() > 1) {
        records.table.notes << Tr::plural("Read the version \"%1\", and skipped %Ln other {version|versions}.",
                                          std::ssize(versions) - 1)
                                   .arg(version.key);
    }
    return records;
}

} // namespace lw::requirements
