package host;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;

/** Tells `compiler.ts` what the syntax tree shows and the class files do not. */
final class Survey extends TreeScanner<Void, Void> {
    private final CompilationUnitTree unit;
    private final SourcePositions positions;

    Survey(CompilationUnitTree unit, SourcePositions positions) {
        this.unit = unit;
        this.positions = positions;
    }

    static native void noteImport(String dottedName);

    static native void noteName(int line, String name);

    static native void noteBareLoop(int firstLine, int lastLine);

    @Override
    public Void visitImport(ImportTree node, Void unused) {
        if (!node.isStatic()) {
            noteImport(dottedName(node.getQualifiedIdentifier()));
        }
        return super.visitImport(node, unused);
    }

    @Override
    public Void visitIdentifier(IdentifierTree node, Void unused) {
        noteName(firstLine(node), node.getName().toString());
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree node, Void unused) {
        noteName(firstLine(node), node.getIdentifier().toString());
        return super.visitMemberSelect(node, unused);
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree node, Void unused) {
        noteIfBare(node, node.getCondition(), node.getStatement());
        return super.visitWhileLoop(node, unused);
    }

    @Override
    public Void visitForLoop(ForLoopTree node, Void unused) {
        if (node.getUpdate().isEmpty()) {
            noteIfBare(node, node.getCondition(), node.getStatement());
        }
        return super.visitForLoop(node, unused);
    }

    private void noteIfBare(Tree loop, ExpressionTree condition, StatementTree body) {
        ExpressionTree test = condition instanceof ParenthesizedTree outer ? outer.getExpression() : condition;
        boolean hasNoTest = test == null || test instanceof LiteralTree;
        if (hasNoTest && !startsWithLoop(body)) {
            noteBareLoop(firstLine(loop), lineAt(positions.getEndPosition(unit, loop)));
        }
    }

    /** Two loops that start at one instruction cannot be told apart. */
    private static boolean startsWithLoop(StatementTree body) {
        if (body instanceof BlockTree block) {
            return !block.getStatements().isEmpty() && startsWithLoop(block.getStatements().get(0));
        }
        return body.getKind() == Tree.Kind.WHILE_LOOP || body.getKind() == Tree.Kind.DO_WHILE_LOOP;
    }

    private static String dottedName(Tree name) {
        if (name instanceof MemberSelectTree member) {
            return dottedName(member.getExpression()).concat(".").concat(member.getIdentifier().toString());
        }
        return name instanceof IdentifierTree identifier ? identifier.getName().toString() : "";
    }

    private int firstLine(Tree node) {
        return lineAt(positions.getStartPosition(unit, node));
    }

    private int lineAt(long position) {
        return (int) unit.getLineMap().getLineNumber(Math.max(position, 0));
    }
}
