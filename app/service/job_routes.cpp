#include "app/service/job_routes.h"

#include "app/service/cluster_queries.h"
#include "app/service/pair_queries.h"

namespace lw::service {
namespace {

ModelOptions optionsIn(const Request& request) {
    return {.organization = request.organization(),
            .compare = request.flag("compare"),
            .useComponent = request.flag("useComponent")};
}

Work building(ModelOptions options, Body body) {
    return {
        .creates = true,
        .write = [options = std::move(options), body = std::move(body)](Organization& organization, const Turn& turn) {
            return organization.build(options, body, turn);
        }};
}

Work changing(bool clustered, Body body) {
    return {.write = [clustered, body = std::move(body)](Organization& organization, const Turn& turn) {
        return organization.change(clustered, body, turn);
    }};
}

/// The work, followed by a search for these pairs with the request's threshold and maxNumber.
Work withPairs(Work work, const Request& request, qsizetype queryCount, std::function<Pairing(const Model&)> pairing) {
    constexpr qsizetype fewQueries = 200;
    work.isBrief = queryCount <= fewQueries;
    work.search = [threshold = request.threshold(), most = request.maxNumber(),
                   pairing = std::move(pairing)](const Model& model, Pages& pages, const Progress& progress) {
        findPairs(model, pairing(model), threshold, most, pages, progress);
    };
    return work;
}

/// The values of "req". Commas separate ids, but not within an id that the model has.
QStringList idsIn(const Model& model, const QStringList& values) {
    QStringList ids;
    for (const QString& value : values) {
        for (const QString& id : model.find(value) ? QStringList{value} : value.split(u',', Qt::SkipEmptyParts)) {
            ids << (model.find(id) ? id : id.trimmed());
        }
    }
    return ids;
}

qsizetype idCountIn(const QStringList& values) {
    return values.join(u',').count(u',') + 1;
}

QStringList membersOf(const Body& body, const QString& project) {
    if (!body.projects.contains(project)) {
        throw Failure(Code::NotFound, QStringLiteral("The body has no project %1.").arg(quoted(project)));
    }
    return body.projects[project];
}

} // namespace

Work buildModel(const Request& request) {
    return building(optionsIn(request), request.body(BodyKind::Requirements));
}

Work buildModelAndCompute(const Request& request) {
    Body body = request.body(BodyKind::Requirements);
    const qsizetype count = std::ssize(body.requirements);
    return withPairs(building(optionsIn(request), std::move(body)), request, count,
                     [](const Model& model) { return Pairing::among(model, allItems(model)); });
}

Work addRequirements(const Request& request) {
    return changing(false, request.body(BodyKind::Requirements));
}

Work deleteRequirements(const Request& request) {
    Body body = request.body(BodyKind::Requirements);
    for (SentRequirement& requirement : body.requirements) {
        requirement.isDeleted = true;
    }
    return changing(false, std::move(body));
}

Work reqOrganization(const Request& request) {
    const QStringList values = request.texts("req");
    return withPairs({}, request, idCountIn(values), [values](const Model& model) {
        return Pairing::inTurn(model, itemsWith(model, idsIn(model, values)), allItems(model));
    });
}

Work newReqOrganization(const Request& request) {
    Body body = request.body(BodyKind::Requirements);
    const QStringList ids = mapped(body.requirements, &SentRequirement::id);
    return withPairs(changing(false, std::move(body)), request, ids.size(), [ids](const Model& model) {
        return Pairing::inTurn(model, itemsWith(model, ids), allItems(model));
    });
}

Work reqProject(const Request& request) {
    const QStringList values = request.texts("req");
    const QStringList members = membersOf(request.body(BodyKind::Projects), request.text("project"));
    return withPairs({}, request, idCountIn(values), [values, members](const Model& model) {
        const QStringList ids = idsIn(model, values);
        const QSet<QString> inside(members.begin(), members.end());
        for (const QString& id : ids) {
            if (inside.contains(id)) {
                throw Failure(Code::BadRequest,
                              QStringLiteral("The requirement %1 is inside the project.").arg(quoted(id)));
            }
        }
        return Pairing::inTurn(model, itemsWith(model, ids), itemsWith(model, members));
    });
}

Work withinProject(const Request& request) {
    const QStringList members = membersOf(request.body(BodyKind::Projects), request.text("project"));
    return withPairs({}, request, members.size(),
                     [members](const Model& model) { return Pairing::among(model, itemsWith(model, members)); });
}

Work projectProject(const Request& request) {
    if (request.text("firstProject") == request.text("secondProject")) {
        throw Failure(Code::BadRequest, "The two projects are the same. The route Project compares one with itself.");
    }
    const Body body = request.body(BodyKind::Projects);
    const QStringList first = membersOf(body, request.text("firstProject"));
    const QStringList second = membersOf(body, request.text("secondProject"));
    return withPairs({}, request, first.size(), [first, second](const Model& model) {
        return Pairing::across(model, itemsWith(model, first), itemsWith(model, second));
    });
}

Work buildClusters(const Request& request) {
    ModelOptions options = optionsIn(request);
    options.threshold = request.threshold();
    // The protocol has the job, and not the request, fail on what is in the file.
    return {.creates = true, .write = [options, file = request.file()](Organization& organization, const Turn& turn) {
                return organization.build(options, readBody(file, BodyKind::File), turn);
            }};
}

Work buildClustersAndCompute(const Request& request) {
    Work work = buildClusters(request);
    work.search = [most = request.maxNumber()](const Model& model, Pages& pages, const Progress& progress) {
        findClusterLinks(model, most, pages, progress);
    };
    return work;
}

Work batchProcess(const Request& request) {
    return changing(true, request.body(BodyKind::Batch));
}

} // namespace lw::service
