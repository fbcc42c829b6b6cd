#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
    int value;
    int mark;
    struct Node *next;
} Node;

Node *head[51];
int n, m;

/* 원판 하나 = 원형 연결 리스트 */
Node *read_ring(void)
{
    Node *nodes = calloc(m, sizeof(Node));
    for (int j = 0; j < m; j++) {
        scanf("%d", &nodes[j].value);
        nodes[j].next = &nodes[(j + 1) % m];
    }
    return nodes;
}

int match(Node *a, Node *b)
{
    if (a->value == 0 || a->value != b->value)
        return 0;
    a->mark = b->mark = 1;
    return 1;
}

int main(void)
{
    int t, i, j, sum = 0;
    Node *p, *q;

    scanf("%d %d %d", &n, &m, &t);
    for (i = 1; i <= n; i++)
        head[i] = read_ring();

    while (t--) {
        int x, d, k, pairs = 0, count = 0, before = 0;
        scanf("%d %d %d", &x, &d, &k);
        for (i = x; i <= n; i += x)
            for (j = d ? k : m - k; j > 0; j--)
                head[i] = head[i]->next;

        for (i = 1; i <= n; i++) {
            q = head[i < n ? i + 1 : i];
            for (j = 0, p = head[i]; j < m; j++, p = p->next, q = q->next) {
                pairs += match(p, p->next);
                if (i < n)
                    pairs += match(p, q);
                before += p->value;
                count += p->value != 0;
            }
        }

        sum = 0;
        for (i = 1; i <= n; i++) {
            for (j = 0, p = head[i]; j < m; j++, p = p->next) {
                if (p->mark)
                    p->value = 0;
                else if (pairs == 0 && p->value * count > before)
                    p->value--;
                else if (pairs == 0 && p->value * count < before)
                    p->value++;
                sum += p->value;
            }
        }
    }
    printf("%d\n", sum);
    return 0;
}
